/** The map editor. Only the packages under {@code ui} need a window. */
@NullMarked
package dev.terrace.editor.internal;

import org.jspecify.annotations.NullMarked;
