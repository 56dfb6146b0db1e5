package dev.terrace.server.internal.player;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.space.CellPos;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets the game judge the cells that a steer would enter, as it judges steps on a grid. A listener must not run inside the
 * simulation's tick, so the steer is played ahead, and is then limited to the cells that the game has allowed.
 */
final class SteerVetoes {
    private final OnlinePlayer player;
    private final PlayerListener game;
    private final Map<CellPos, Boolean> allowedByCell = new LinkedHashMap<>();
    private @Nullable String objection;

    SteerVetoes(OnlinePlayer player, PlayerListener game) {
        this.player = player;
        this.game = game;
    }

    Command limit(SimActor actor, Command.Steer steer) {
        player.map().simulation().previewSteer(actor, steer, cell -> allowedByCell.computeIfAbsent(cell, this::ask));
        return new Command.SteerWithin(
                steer,
                allowedByCell.keySet().stream().filter(allowedByCell::get).toList());
    }

    /** Why the game forbade a cell, or null if it forbade none. */
    @Nullable
    String objection() {
        return objection;
    }

    private boolean ask(CellPos cell) {
        String answer = game.objectionToEntering(player, cell);
        if (answer != null) {
            objection = answer;
        }
        return answer == null;
    }
}
