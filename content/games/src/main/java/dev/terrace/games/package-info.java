/** The stock game and the templates, which use only the public API. */
@NullMarked
package dev.terrace.games;

import org.jspecify.annotations.NullMarked;
