package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds where a falling actor can land and stand, with the fewest sideways steps. */
final class LandingSearch {
    /** The order in which ties are broken. */
    static final List<Direction> SIDEWAYS = List.of(Direction.N, Direction.E, Direction.S, Direction.W);

    private final FootprintChecker footprints;
    private final Body body;
    private final Set<CellPos> reached = new HashSet<>();
    private List<CellPos> frontier = new ArrayList<>();

    private LandingSearch(FootprintChecker footprints, Body body) {
        this.footprints = footprints;
        this.body = body;
    }

    /** Where an actor that falls from a place comes to stand, or null if that would take too many steps. */
    static @Nullable CellPos find(FootprintChecker footprints, Body body, CellPos from) {
        LandingSearch landing = new LandingSearch(footprints, body);
        CellPos found = landing.fall(from.x(), from.y(), from.z());
        for (int steps = 1; found == null && steps <= SimLimits.MAX_SETTLING_STEPS; steps++) {
            found = landing.stepSideways();
        }
        return found;
    }

    private @Nullable CellPos stepSideways() {
        List<CellPos> starts = frontier;
        frontier = new ArrayList<>();
        for (CellPos start : starts) {
            for (Direction way : SIDEWAYS) {
                int x = start.x() + way.dx();
                int y = start.y() + way.dy();
                boolean open = Math.max(Math.abs(x), Math.abs(y)) <= WorldLimits.MAX_COORDINATE_CELLS
                        && !reached.contains(new CellPos(x, y, start.z()))
                        && footprints.isFree(body, x, y, start.z())
                        && footprints.walls().letSettle(body, start, x, y);
                CellPos found = open ? fall(x, y, start.z()) : null;
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    /**
     * Returns the end of a fall if the actor can stand there. Otherwise it returns null, and queues each height of the
     * fall as a start for the next sideways step.
     */
    private @Nullable CellPos fall(int x, int y, int startZ) {
        int endZ = footprints.fallEnd(body, x, y, startZ);
        if (footprints.canStand(body, x, y, endZ)) {
            return new CellPos(x, y, endZ);
        }
        for (int z = startZ; z >= endZ; z--) {
            CellPos height = new CellPos(x, y, z);
            if (reached.add(height)) {
                frontier.add(height);
            }
        }
        return null;
    }
}
