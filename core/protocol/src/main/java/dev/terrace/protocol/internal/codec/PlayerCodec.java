package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.message.OwnState;
import dev.terrace.protocol.internal.message.Welcome;
import dev.terrace.protocol.internal.wire.Wire;

/** Decodes what a player is told about its own login and state. */
public final class PlayerCodec {
    private PlayerCodec() {}

    public static Welcome decode(Wire.Welcome wire) {
        return new Welcome(wire.getViewRadiusCells(), wire.getMaxViewDistanceCells(), wire.getBuilder());
    }

    public static OwnState decode(Wire.OwnState wire) {
        return new OwnState(
                wire.getCanFly(),
                wire.getParalyzed(),
                wire.getDarkSight(),
                wire.getFlightForbidden(),
                wire.getLowestLevel(),
                wire.getHighestLevel(),
                wire.hasTarget() ? wire.getTarget() : null);
    }
}
