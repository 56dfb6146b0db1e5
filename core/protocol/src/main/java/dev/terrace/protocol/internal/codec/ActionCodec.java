package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.space.Point;
import java.util.List;

/** The actions that a game has defined. */
public final class ActionCodec {
    private ActionCodec() {}

    public static Wire.Actions encode(List<ActionDefinition> actions) {
        Wire.Actions.Builder wire = Wire.Actions.newBuilder();
        for (ActionDefinition action : actions) {
            wire.addActions(Wire.Actions.Action.newBuilder()
                    .setName(action.type().name())
                    .setLabel(action.label())
                    .setKey(action.key())
                    .setReach((int) Math.ceil(action.reachCells() * Point.SUBUNITS_PER_CELL))
                    .setCooldownTicks(action.cooldownTicks())
                    .setAimed(action.aimed())
                    .setShotSpeed((int) (action.shotSpeedCells() * Point.SUBUNITS_PER_CELL))
                    .build());
        }
        return wire.build();
    }

    public static List<ActionDefinition> decode(Wire.Actions wire) {
        WorldLimits.checkRange("the number of actions", wire.getActionsCount(), 0, WorldLimits.MAX_ACTIONS);
        return wire.getActionsList().stream()
                .map(action -> new ActionDefinition(
                        new ActionType(action.getName()),
                        action.getLabel(),
                        action.getKey(),
                        (double) action.getReach() / Point.SUBUNITS_PER_CELL,
                        action.getCooldownTicks(),
                        action.getAimed(),
                        (double) action.getShotSpeed() / Point.SUBUNITS_PER_CELL))
                .toList();
    }
}
