/** Manages layers, levels, maps and tilesets. */
@NullMarked
package dev.terrace.editor.internal.manage;

import org.jspecify.annotations.NullMarked;
