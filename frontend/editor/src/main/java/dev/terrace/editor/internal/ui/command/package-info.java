/** What menus, buttons and shortcuts do. */
@NullMarked
package dev.terrace.editor.internal.ui.command;

import org.jspecify.annotations.NullMarked;
