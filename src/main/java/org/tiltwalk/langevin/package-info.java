/** Draws from a continuous density exp(-βU) by Langevin dynamics. Start from {@link org.tiltwalk.langevin.Langevin}. */
package org.tiltwalk.langevin;
