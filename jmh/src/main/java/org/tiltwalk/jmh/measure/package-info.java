/** Ways to take a measurement: JMH, a peer's driver, a whole process, or a count. */
@NullMarked
package org.tiltwalk.jmh.measure;

import org.jspecify.annotations.NullMarked;
