/** What every format needs of its input: finding files, limits, and saying what is wrong or left out. */
@NullMarked
package dev.terrace.formats.internal.source;

import org.jspecify.annotations.NullMarked;
