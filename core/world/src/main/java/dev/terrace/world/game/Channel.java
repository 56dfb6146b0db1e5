package dev.terrace.world.game;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.ValueMapping;

/** Names a game's own kind of message, in either direction. Its type is one that a {@link DataKey} can have. */
public record Channel<T>(String name, Class<T> type) {
    public Channel {
        WorldLimits.checkName("a channel's name", name);
        ValueMapping.check(type);
    }
}
