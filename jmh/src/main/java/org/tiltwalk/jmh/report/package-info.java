/** The commands of {@code ./bench}, the stored results and the page. */
@NullMarked
package org.tiltwalk.jmh.report;

import org.jspecify.annotations.NullMarked;
