/** Every job of the report, with its baselines and its target. */
@NullMarked
package org.tiltwalk.jmh.catalogue;

import org.jspecify.annotations.NullMarked;
