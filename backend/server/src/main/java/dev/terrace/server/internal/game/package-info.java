/** Implements the game API on the server's parts. */
@NullMarked
package dev.terrace.server.internal.game;

import org.jspecify.annotations.NullMarked;
