/** Small helpers for the page's elements. Text is only ever set as text, so nothing that a player or a game says becomes markup. */
@NullMarked
package dev.terrace.web.internal.dom;

import org.jspecify.annotations.NullMarked;
