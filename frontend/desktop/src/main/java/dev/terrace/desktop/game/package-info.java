/**
 * What a game's client is written against. One thread, the frame thread, calls the game and is the only one that may
 * call these types, unless one says otherwise.
 */
@NullMarked
package dev.terrace.desktop.game;

import org.jspecify.annotations.NullMarked;
