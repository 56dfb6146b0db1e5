package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import dev.terrace.world.internal.ValueMapping;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.map.Property;
import java.util.Locale;
import java.util.Map;

/** A game's own messages and actions. */
public final class GameCodec {
    private GameCodec() {}

    /** The message as a property that is named after its channel. Throws a {@link TerraceException} if it is too big. */
    public static <T> Wire.Property encode(Channel<T> channel, T message) {
        return checkSize(
                PropertyCodec.encode(channel.name(), ValueMapping.write(message, "a message on " + channel.name())));
    }

    public static GameMessage received(Wire.Property wire) {
        return new GameMessage(wire);
    }

    static <T> T decode(Channel<T> channel, Wire.Property wire) {
        return ValueMapping.read(
                PropertyCodec.decode(checkSize(wire)), channel.type(), "a message on " + channel.name());
    }

    public static Wire.Interact.Builder encode(ActionType action) {
        for (Interaction builtIn : Interaction.values()) {
            if (builtIn != Interaction.CUSTOM && nameOf(builtIn).equals(action.name())) {
                return Wire.Interact.newBuilder().setInteraction(Wire.Interaction.valueOf("INTERACTION_" + builtIn));
            }
        }
        return Wire.Interact.newBuilder()
                .setInteraction(Wire.Interaction.INTERACTION_CUSTOM)
                .setCustomName(action.name());
    }

    public static ActionType decode(Wire.Interact wire) {
        Interaction interaction = ValueCodec.constant(Interaction.class, wire.getInteraction());
        ActionType action =
                new ActionType(interaction == Interaction.CUSTOM ? wire.getCustomName() : nameOf(interaction));
        // A custom action may not have a built-in one's name, or a flyer could skip the rules for picking things up.
        if (encode(action).getInteraction() != wire.getInteraction()) {
            throw new TerraceException(action.name() + " is not a custom action");
        }
        return action;
    }

    /** Returns the data, or throws a {@link TerraceException} if it is too big. */
    public static Map<String, Property> checkSize(Map<String, Property> data) {
        long sizeBytes = PropertyCodec.encode(data).stream()
                .mapToLong(Wire.Property::getSerializedSize)
                .sum();
        WorldLimits.checkRange("the size of custom data in bytes", sizeBytes, 0, Protocol.MAX_CUSTOM_DATA_BYTES);
        return data;
    }

    private static String nameOf(Interaction interaction) {
        return interaction.name().toLowerCase(Locale.ROOT);
    }

    private static Wire.Property checkSize(Wire.Property wire) {
        WorldLimits.checkRange(
                "a game message's size in bytes", wire.getSerializedSize(), 0, Protocol.MAX_GAME_MESSAGE_BYTES);
        return wire;
    }
}
