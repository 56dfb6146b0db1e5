/** What authors' names and properties mean to the rules, in any format. docs/importing.md lists it. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.formats.internal.convention;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
