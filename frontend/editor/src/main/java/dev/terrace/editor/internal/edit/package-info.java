/** The map as its builder sees it, and the history of that builder's changes. */
@NullMarked
package dev.terrace.editor.internal.edit;

import org.jspecify.annotations.NullMarked;
