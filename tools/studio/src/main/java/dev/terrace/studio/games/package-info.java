/** The art and the sounds of the games that are templates. */
@NullMarked
package dev.terrace.studio.games;

import org.jspecify.annotations.NullMarked;
