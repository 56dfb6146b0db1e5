/** A whole editor with no window. */
@NullMarked
package dev.terrace.editor.internal.session;

import org.jspecify.annotations.NullMarked;
