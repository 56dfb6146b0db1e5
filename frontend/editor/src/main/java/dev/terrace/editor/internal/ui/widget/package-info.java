/** The editor's look, and the widgets that its panels and dialogs are made of. */
@NullMarked
package dev.terrace.editor.internal.ui.widget;

import org.jspecify.annotations.NullMarked;
