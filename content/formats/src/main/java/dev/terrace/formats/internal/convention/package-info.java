/** What authors' names and properties mean to the rules, in any format. docs/importing.md lists it. */
@NullMarked
@Exported(to = "cli")
package dev.terrace.formats.internal.convention;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
