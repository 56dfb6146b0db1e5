package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.action.CommandExecutor;
import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.sim.internal.move.FootprintChecker;
import dev.terrace.sim.internal.move.MoveOutcome;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.space.CellBox;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a map's navigation that goals and movers share. */
record NavigationContext(
        MapState state,
        FootprintChecker footprints,
        CommandExecutor commands,
        NpcTerrain terrain,
        Walks walks,
        SearchQueue searches,
        PathFinder finder,
        PathPlanner planner) {
    /** How long a number of an NPC's steps last, but never less than they do at the default pace. */
    int ticksOfSteps(Body body, int steps) {
        return steps
                * Math.max(SimSettings.DEFAULT.stepTicks(), state.paceOf(body).stepTicks());
    }

    /** Makes a move if the rules allow it and it needs no chunk that is missing. Returns why not, or else null. */
    @Nullable
    Refusal perform(Body body, Command command) {
        footprints.discardGuesses();
        MoveOutcome move = commands.decide(body, command);
        boolean guessed = footprints.isGuessing();
        footprints.discardGuesses();
        if (!guessed && move instanceof MoveOutcome.Allowed allowed) {
            commands.carryOut(body, command, allowed);
            return null;
        }
        return move instanceof MoveOutcome.Refused refused ? refused.refusal() : Refusal.BLOCKED;
    }

    /** The other actors with a cell in a box, if actors block each other on this map. The caller may change the list. */
    List<Body> neighbours(Body body, CellBox box) {
        List<Body> near = state.levels().map().actorsOverlap()
                ? new ArrayList<>()
                : state.bodies().touching(box, body.z());
        near.remove(body);
        return near;
    }
}
