package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.sim.internal.move.FootprintChecker;
import dev.terrace.sim.internal.move.FreeMovement;
import dev.terrace.sim.internal.move.MoveRules;
import dev.terrace.sim.internal.move.WallRules;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.sim.internal.path.StepGrid;
import dev.terrace.world.internal.EdgeFlags;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;

/** Tells where the terrain lets an NPC go, whoever else is there. Its answers leave portals out, as careful steps do. */
final class NpcTerrain {
    private static final int SAMPLE_SUBUNITS = Point.SUBUNITS_PER_CELL / 2;

    private final MapState state;
    private final FootprintChecker footprints;
    private final FreeMovement freeMovement;
    private final MoveRules rules;
    private final StepCache cache;

    NpcTerrain(MapState state, FootprintChecker footprints, FreeMovement freeMovement) {
        this.state = state;
        this.footprints = footprints;
        this.freeMovement = freeMovement;
        this.rules = new MoveRules(state, footprints);
        this.cache = new StepCache(state);
    }

    /** Call it in each tick, once the map's changes have been made. */
    void catchUp() {
        cache.catchUp();
    }

    /** Whether an NPC moves freely, and not by steps. */
    boolean glides(Body body) {
        return freeMovement.appliesTo(body);
    }

    /** The same as {@link #rulesFor}, but much quicker. It is valid until the NPC moves. */
    StepGrid gridFor(Body body) {
        return touchesPortal(body) ? rulesFor(body) : new CachedGrid(body, state, this, cache.tableFor(body));
    }

    PathGrid rulesFor(Body body) {
        return walled(cellsFor(body), body);
    }

    /** The grid for a step that may take a portal. */
    PathGrid gridWithPortalsFor(Body body) {
        return walled(floorsFor(body), body);
    }

    private PathGrid walled(PathGrid cells, Body body) {
        PathGrid grid = footprints.meetsEdges(body) ? cells.fenced(footprints.edgesFor(body)) : cells;
        int z = body.z();
        WallRules walls = footprints.walls();
        return state.walls().existOn(z)
                ? grid.walled(
                        (x, y, toX, toY) -> walls.fits(body, toX, toY, z) && walls.letStep(body, x, y, toX, toY, z))
                : grid;
    }

    /** Whether a gliding NPC can go straight from where it is to the middle of a cell. */
    boolean letsGlide(Body body, Cell to) {
        Cell here = Cell.of(body);
        if (here.stepsTo(to) <= 1) {
            Direction way = here.wayTo(to);
            return way == null || gridFor(body).canMove(here.x(), here.y(), way);
        }
        Point from = body.motion().centre();
        StepGrid grid = gridFor(body);
        PathGrid.Spots open = grid::canEnter;
        if (footprints.meetsEdges(body)) {
            // Cells that have a closed side are crossed one by one, by the rule above.
            PathGrid.Spots fenced = (x, y) -> (state.cells().flags(x, y, body.z()) & EdgeFlags.ALL) != 0;
            if (fenced.contains(here.x(), here.y())) {
                return false;
            }
            open = (x, y) -> grid.canEnter(x, y) && !fenced.contains(x, y);
        }
        return coversOnlyOpenCells(open, from, to.centre())
                && footprints.walls().fits(body, to.x(), to.y(), body.z())
                && footprints.walls().letStep(body, here.x(), here.y(), to.x(), to.y(), body.z());
    }

    /** Whether the closed sides of tiles let an NPC go straight to a cell near it. */
    boolean isUnfenced(Body body, Cell to) {
        return !footprints.meetsEdges(body)
                || PathGrid.of(state.cells(), body.z(), 0, true)
                        .fenced(footprints.edgesFor(body))
                        .isLineOpen(body.x(), body.y(), to.x(), to.y());
    }

    /** Whether neither a solid cell nor a wall lies between two places. */
    boolean isUnobstructed(Cell from, Point fromPoint, Body to) {
        int z = to.z();
        Point toPoint = to.motion().centre();
        return PathGrid.of(state.cells(), z, 0, true).isLineOpen(from.x(), from.y(), to.x(), to.y())
                && !(state.walls().existOn(z)
                        && state.walls().on(z).meets(fromPoint.x(), fromPoint.y(), toPoint.x(), toPoint.y(), false));
    }

    /** The cells of a portal are open to an NPC that is already on it, and to no other. */
    private boolean touchesPortal(Body body) {
        return !state.objects().portals().isEmpty()
                && state.objects().sensorsUnder(body.footprint(), body.z()).stream()
                        .anyMatch(sensor -> sensor.object().role() instanceof Role.Portal);
    }

    private PathGrid floorsFor(Body body) {
        return PathGrid.of((x, y, z) -> footprints.flags(body, x, y, z), body.z(), body.terrains(), body.flying());
    }

    private PathGrid cellsFor(Body body) {
        PathGrid grid = floorsFor(body);
        if (!state.objects().portals().isEmpty()) {
            grid = grid.avoiding((x, y) -> rules.portalEntered(body, x, y) != null);
        }
        return glides(body) ? grid.withoutCornerCutting() : grid;
    }

    /** Tests the cells under the square round a body, at places along a line that are nearer together than it is wide. */
    private static boolean coversOnlyOpenCells(PathGrid.Spots open, Point from, Point to) {
        long dx = to.x() - from.x();
        long dy = to.y() - from.y();
        long samples = Math.max(Math.abs(dx), Math.abs(dy)) / SAMPLE_SUBUNITS + 1;
        for (int i = 1; i <= samples; i++) {
            long x = from.x() + dx * i / samples;
            long y = from.y() + dy * i / samples;
            for (int row = cellOf(y - Glide.RADIUS_SUBUNITS); row <= cellOf(y + Glide.RADIUS_SUBUNITS); row++) {
                for (int column = cellOf(x - Glide.RADIUS_SUBUNITS);
                        column <= cellOf(x + Glide.RADIUS_SUBUNITS);
                        column++) {
                    if (!open.contains(column, row)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static int cellOf(long subunits) {
        return (int) Math.floorDiv(subunits, Point.SUBUNITS_PER_CELL);
    }
}
