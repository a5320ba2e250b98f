/** Ising models and spin glasses. Start at {@link org.tiltwalk.ising.Ising}. */
package org.tiltwalk.ising;
