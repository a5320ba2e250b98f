/**
 * Exact answers for planar models, through perfect matchings. Start with {@code PlanarBonds}, which draws a system in the
 * plane. {@code DomainWalls} counts and samples, and {@code LightestWalls} finds a ground state.
 *
 * <p>May use: {@code ising.system}, {@code matching} and its parts, and the shared packages.
 */
package org.tiltwalk.ising.planar;
