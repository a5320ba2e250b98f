/** Perfect matchings of planar graphs: start at {@link org.tiltwalk.matching.PerfectMatchings}. */
package org.tiltwalk.matching;
