/** The editor's window. */
@NullMarked
package dev.terrace.editor.internal.ui.window;

import org.jspecify.annotations.NullMarked;
