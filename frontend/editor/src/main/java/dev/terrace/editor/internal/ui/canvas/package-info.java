/** The map in the editor's window, and what is drawn over it. */
@NullMarked
package dev.terrace.editor.internal.ui.canvas;

import org.jspecify.annotations.NullMarked;
