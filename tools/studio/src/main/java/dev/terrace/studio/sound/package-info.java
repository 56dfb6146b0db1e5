/** A small synthesiser for the games' sounds and music. */
@NullMarked
package dev.terrace.studio.sound;

import org.jspecify.annotations.NullMarked;
