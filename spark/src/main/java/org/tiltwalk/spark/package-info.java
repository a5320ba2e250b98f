/** Draws on Spark. They equal the local ones wherever the executors have the driver's backend and kind of CPU. */
@NullMarked
package org.tiltwalk.spark;

import org.jspecify.annotations.NullMarked;
