/** What a game's server and its client share: keys for custom data, channels for messages, and actions. */
@NullMarked
package dev.terrace.world.game;

import org.jspecify.annotations.NullMarked;
