/** What tools paint with, and the shapes that they paint. */
@NullMarked
package dev.terrace.editor.internal.paint;

import org.jspecify.annotations.NullMarked;
