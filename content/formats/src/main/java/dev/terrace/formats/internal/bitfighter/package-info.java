/** Imports Bitfighter's .level files as arenas of polygon walls. */
@NullMarked
package dev.terrace.formats.internal.bitfighter;

import org.jspecify.annotations.NullMarked;
