package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.CONVERGENCE;
import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;
import static dev.terrace.integration.simulation.Violation.Promise.RULES;

import dev.terrace.server.game.Player;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.List;

/** Players steer through the castle. No two bodies overlap, and server, client and disk agree on each to the last bit. */
final class FreeMovementPlay extends FeaturePlay {
    /** Two radii of 12 units, less one for rounding. */
    private static final int LEAST_DISTANCE_SUBUNITS = 23 * Point.SUBUNITS_PER_UNIT;

    FreeMovementPlay(PlayContext context) {
        super(context);
    }

    @Override
    void act(Walker walker, Player player) {
        if (player.map().definition().movement() == Movement.FREE && oneIn(6)) {
            walker.client().movement().hold(oneIn(4) ? null : pick(Direction.ALL));
            context.count("keys held");
        }
    }

    @Override
    void check() {
        for (RunningMap map : context.castles()) {
            List<SimActor> bodies = PlayContext.bodiesOn(map).toList();
            for (SimActor one : bodies) {
                for (SimActor other : bodies) {
                    RULES.require(
                            one.id() == other.id()
                                    || one.z() != other.z()
                                    || one.motion()
                                                    .centre()
                                                    .distanceTo(other.motion().centre())
                                            >= LEAST_DISTANCE_SUBUNITS,
                            "%s overlaps %s",
                            one.name(),
                            other.name());
                }
            }
        }
    }

    @Override
    boolean calmDown() {
        context.walkers.forEach(walker -> walker.client().movement().hold(null));
        return context.castles().stream()
                .flatMap(PlayContext::bodiesOn)
                .allMatch(body -> body.motion().isResting());
    }

    @Override
    void checkAtRest() {
        for (Walker walker : context.walkers) {
            Point centre = context.game().player(walker.name).centre();
            CONVERGENCE.requireEqual(walker.session.self().centre(), centre, walker.name + "'s own centre");
            DURABILITY.requireEqual(
                    context.disk.real().player(walker.name).exactPosition(), centre, walker.name + "'s saved centre");
        }
    }
}
