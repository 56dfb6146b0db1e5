/** The bars and panels around the canvas. */
@NullMarked
package dev.terrace.editor.internal.ui.panel;

import org.jspecify.annotations.NullMarked;
