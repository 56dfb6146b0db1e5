/** The editor. Only the packages under ui know of a window. */
@NullMarked
package dev.terrace.editor.internal;

import org.jspecify.annotations.NullMarked;
