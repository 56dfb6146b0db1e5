/** What the editor needs of the program that opens it, to import and export maps. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.editor.internal.files;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
