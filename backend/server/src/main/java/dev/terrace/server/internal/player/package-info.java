/** Players: logging in, their commands, moving between maps, and leaving. Not API. */
@NullMarked
package dev.terrace.server.internal.player;

import org.jspecify.annotations.NullMarked;
