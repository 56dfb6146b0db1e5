/** The editor's window. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.editor.internal.ui.window;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
