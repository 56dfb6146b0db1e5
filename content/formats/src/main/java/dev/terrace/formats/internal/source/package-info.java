/** What every format needs of its input: finding files, limits, and saying what is wrong or left out. */
@NullMarked
@Exported(to = "cli")
package dev.terrace.formats.internal.source;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
