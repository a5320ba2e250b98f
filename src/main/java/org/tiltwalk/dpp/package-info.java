/** Determinantal point processes: random subsets whose items differ from one another. Start at {@link Dpp}. */
package org.tiltwalk.dpp;
