/** The tools, which turn mouse gestures on the map into edits. */
@NullMarked
package dev.terrace.editor.internal.tool;

import org.jspecify.annotations.NullMarked;
