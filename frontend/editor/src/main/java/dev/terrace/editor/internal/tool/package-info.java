/** What the mouse does on the map. */
@NullMarked
package dev.terrace.editor.internal.tool;

import org.jspecify.annotations.NullMarked;
