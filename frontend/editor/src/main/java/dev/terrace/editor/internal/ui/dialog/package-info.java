/** The editor's dialogs. */
@NullMarked
package dev.terrace.editor.internal.ui.dialog;

import org.jspecify.annotations.NullMarked;
