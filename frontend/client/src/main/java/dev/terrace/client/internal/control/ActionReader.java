package dev.terrace.client.internal.control;

import dev.terrace.protocol.internal.codec.ActionCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.game.ActionType;

/** Brings {@link PlayerActions} up to date from the server's messages. */
public final class ActionReader {
    private ActionReader() {}

    public static void read(Wire.ServerMessage message, PlayerActions actions, long nowNanos) {
        if (message.hasWelcome() || message.hasActions()) {
            actions.replace(ActionCodec.decode(message.getActions()));
        }
        message.getRefusedList().forEach(refused -> actions.refused(refused.getSequence()));
        for (Wire.Cooldown cooldown : message.getCooldownsList()) {
            actions.setCooldown(new ActionType(cooldown.getAction()), cooldown.getTicksLeft(), nowNanos);
        }
    }
}
