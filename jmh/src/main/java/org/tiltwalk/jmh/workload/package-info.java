/** The seeded inputs that the benchmarks and the peers share. */
@NullMarked
package org.tiltwalk.jmh.workload;

import org.jspecify.annotations.NullMarked;
