/** Draws the sprites of players, villagers and birds. */
@NullMarked
package dev.terrace.studio.actors;

import org.jspecify.annotations.NullMarked;
