/** The editor's logic, which needs no window. */
@NullMarked
package dev.terrace.editor.internal.session;

import org.jspecify.annotations.NullMarked;
