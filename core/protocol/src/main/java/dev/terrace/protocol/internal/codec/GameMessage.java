package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.game.Channel;

/**
 * A game's own message, as it has arrived. Only its channel knows its type, so it stays encoded until a listener of that
 * channel reads it. A message that nobody listens for therefore costs nothing and cannot fail.
 */
public final class GameMessage {
    private final Wire.Property wire;

    GameMessage(Wire.Property wire) {
        this.wire = wire;
    }

    public boolean isOn(Channel<?> channel) {
        return wire.getName().equals(channel.name());
    }

    /** Throws a {@link TerraceException} if the message is too big or does not fit the channel's type. */
    public <T> T read(Channel<T> channel) {
        return GameCodec.decode(channel, wire);
    }
}
