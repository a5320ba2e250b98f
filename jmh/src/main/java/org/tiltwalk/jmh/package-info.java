/** JMH benchmarks. The first value of each parameter is small, for the smoke run. */
@NullMarked
package org.tiltwalk.jmh;

import org.jspecify.annotations.NullMarked;
