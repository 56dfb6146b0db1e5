package dev.terrace.world.game;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.ValueMapping;

/**
 * Names a kind of message that a game sends between server and client, in either direction. It can have any type that a
 * {@link DataKey} can have.
 */
public record Channel<T>(String name, Class<T> type) {
    public Channel {
        WorldLimits.checkName("a channel's name", name);
        ValueMapping.check(type);
    }
}
