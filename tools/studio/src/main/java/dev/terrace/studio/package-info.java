/** The program that draws the built-in tiles and sprites. */
@NullMarked
package dev.terrace.studio;

import org.jspecify.annotations.NullMarked;
