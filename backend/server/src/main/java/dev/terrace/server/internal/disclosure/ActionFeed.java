package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.codec.ActionCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Tells one client of the game's actions, and of its player's cooldowns. */
final class ActionFeed {
    private List<ActionDefinition> told = List.of();

    /** Null while there are none, which spares most ticks a look at the set. */
    private @Nullable Set<ActionType> refused;

    /** The client has misjudged this action's cooldown, and is told of it with the next message. */
    void correct(ActionType action) {
        refused = refused == null ? new HashSet<>() : refused;
        refused.add(action);
    }

    void write(ServerMessageWriter out, List<ActionDefinition> actions, ToIntFunction<ActionDefinition> ticksLeft) {
        boolean changed = !actions.equals(told);
        if (!changed && refused == null) {
            return;
        }
        told = actions;
        if (changed) {
            out.message(Wire.ServerMessage.ACTIONS_FIELD_NUMBER, ActionCodec.encode(actions));
        }
        for (ActionDefinition action : actions) {
            int ticks = ticksLeft.applyAsInt(action);
            if (ticks > 0 && (changed || (refused != null && refused.contains(action.type())))) {
                out.message(
                        Wire.ServerMessage.COOLDOWNS_FIELD_NUMBER,
                        Wire.Cooldown.newBuilder()
                                .setAction(action.type().name())
                                .setTicksLeft(ticks)
                                .build());
            }
        }
        refused = null;
    }
}
