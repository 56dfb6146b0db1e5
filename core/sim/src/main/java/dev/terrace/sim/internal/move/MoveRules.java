package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.LevelStack;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.motion.EdgeRules;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import org.jspecify.annotations.Nullable;

/**
 * Decides on steps, ascents and descents, and changes nothing. Each method tests for refusals in the order that
 * docs/levels.md gives.
 */
public final class MoveRules {
    private final MapState state;
    private final LevelStack levels;
    private final FootprintChecker footprints;

    public MoveRules(MapState state, FootprintChecker footprints) {
        this.state = state;
        this.levels = state.levels();
        this.footprints = footprints;
    }

    public MoveOutcome step(Body body, Direction way, StopRule stopRule) {
        if (body.has(Status.PARALYZED)) {
            return new MoveOutcome.Refused(Refusal.PARALYZED);
        }
        MoveOutcome exit = stopRule == StopRule.NONE ? exitPushedInto(body, way) : null;
        return exit != null ? exit : forcedStep(body, way, stopRule);
    }

    /**
     * The move of an actor that has arrived on an exit, and steps on into the wall or the map's end behind it, or else
     * null. Stairs within a map are no exit: they stand in corners, and a step against the wall must not take them.
     */
    MoveOutcome.@Nullable Allowed exitPushedInto(Body body, Direction way) {
        for (IndexedObject indexed : state.objects().sensorsUnder(body.footprint(), body.z())) {
            if (indexed.object().role() instanceof Role.Portal portal
                    && (levels.isLeftBy(portal) || portal.target().z() == body.z())
                    && mayTake(body, portal)
                    && forcedStep(body, way, StopRule.NONE) instanceof MoveOutcome.Refused refused
                    && (refused.refusal() == Refusal.BLOCKED || refused.refusal() == Refusal.NO_FLOOR)) {
                return new MoveOutcome.Allowed(body.position(), body.flying(), 0, portal);
            }
        }
        return null;
    }

    /** Decides on a step that the actor does not take of its own accord, so that paralysis does not prevent it. */
    MoveOutcome forcedStep(Body body, Direction way, StopRule stopRule) {
        int x = body.x() + way.dx();
        int y = body.y() + way.dy();
        int z = body.z();
        if (!footprints.isPassable(body, x, y, z)
                || (way.isDiagonal() && cutsCorner(body, x, y))
                || !EdgeRules.letStep(footprints.edgesFor(body), body.x(), body.y(), x, y)
                || !footprints.walls().letStep(body, body.x(), body.y(), x, y, z)) {
            return new MoveOutcome.Refused(Refusal.BLOCKED);
        }
        if (footprints.collisions().blockStep(body, x, y)) {
            return new MoveOutcome.Refused(Refusal.OCCUPIED);
        }
        return enter(body, x, y, stopRule);
    }

    /**
     * Decides whether a freely moving body's centre may enter a cell, and whether it falls there. The caller deals with
     * collisions against walls and actors.
     */
    MoveOutcome glide(Body body, int x, int y, StopRule stopRule) {
        if (!CellFlags.isPassable(footprints.flags(body, x, y, body.z()))) {
            return new MoveOutcome.Refused(Refusal.BLOCKED);
        }
        MoveOutcome move = enter(body, x, y, stopRule);
        // A fall goes down the middle of the cell, which must not lie behind a wall.
        boolean falls = move instanceof MoveOutcome.Allowed allowed && allowed.levelsFallen() > 0;
        return falls && !footprints.walls().reachesCentreOf(body, x, y)
                ? new MoveOutcome.Refused(Refusal.NO_FLOOR)
                : move;
    }

    private MoveOutcome enter(Body body, int x, int y, StopRule stopRule) {
        int flags = footprints.flags(body, x, y, body.z());
        if (body.flying() || CellFlags.isWalkable(flags, body.terrains())) {
            return stepOnto(body, new CellPos(x, y, body.z()), stopRule);
        }
        if ((flags & CellFlags.TERRAINS & ~body.terrains()) != 0) {
            return new MoveOutcome.Refused(Refusal.TERRAIN);
        }
        return stopRule != StopRule.NONE ? new MoveOutcome.Refused(Refusal.NO_FLOOR) : stepOffLedge(body, x, y);
    }

    public MoveOutcome ascend(Body body) {
        if (body.has(Status.PARALYZED)) {
            return new MoveOutcome.Refused(Refusal.PARALYZED);
        }
        if (body.flying()) {
            return changeLevel(body, body.z() + 1);
        }
        if (!body.canFly()) {
            return new MoveOutcome.Refused(Refusal.CANNOT_FLY);
        }
        return levels.allowsFlight(body, body.z())
                ? new MoveOutcome.Allowed(body.position(), true, 0, null)
                : new MoveOutcome.Refused(Refusal.POLICY);
    }

    public MoveOutcome descend(Body body) {
        if (body.has(Status.PARALYZED)) {
            return new MoveOutcome.Refused(Refusal.PARALYZED);
        }
        if (!body.flying()) {
            return new MoveOutcome.Refused(Refusal.NOT_FLYING);
        }
        int flags = footprints.flags(body, body.x(), body.y(), body.z());
        if ((flags & FootprintChecker.SOME_FLOOR) == 0) {
            return changeLevel(body, body.z() - 1);
        }
        return CellFlags.isWalkable(flags, body.terrains())
                ? new MoveOutcome.Allowed(body.position(), false, 0, null)
                : new MoveOutcome.Refused(Refusal.TERRAIN);
    }

    /**
     * The portal that an actor would step onto by moving to a cell, or null. A portal that it already touches does not
     * count, and neither does one that leads to a missing level.
     */
    public Role.@Nullable Portal portalEntered(Body body, int x, int y) {
        for (IndexedObject indexed : state.objects().sensorsUnder(body.footprintAt(x, y), body.z())) {
            if (indexed.object().role() instanceof Role.Portal portal
                    && !indexed.cells().intersects(body.footprint())
                    && (levels.isLeftBy(portal) || levels.exists(portal.target().z()))) {
                return portal;
            }
        }
        return null;
    }

    /**
     * Whether a diagonal step would pass the corner of a solid cell, or between two cells outside the level. Passing
     * one cell that is outside the level is allowed.
     */
    private boolean cutsCorner(Body body, int toX, int toY) {
        int either = footprints.flags(body, toX, body.y(), body.z()) | footprints.flags(body, body.x(), toY, body.z());
        return !CellFlags.isPassable(either);
    }

    private MoveOutcome stepOnto(Body body, CellPos to, StopRule stopRule) {
        Role.Portal portal = portalEntered(body, to.x(), to.y());
        if (portal != null
                && (stopRule == StopRule.PATH
                        || (stopRule == StopRule.RUN && portal.target().z() != body.z()))) {
            return new MoveOutcome.Refused(Refusal.PORTAL);
        }
        if (portal != null && !mayTake(body, portal)) {
            return new MoveOutcome.Refused(Refusal.POLICY);
        }
        return new MoveOutcome.Allowed(to, body.flying(), 0, portal);
    }

    private boolean mayTake(Body body, Role.Portal portal) {
        int z = portal.target().z();
        String map = portal.map();
        return (map != null && levels.isLeftBy(portal))
                ? body.isAdmittedTo(map, z) || !state.game().isPrivate(map, z)
                : levels.admits(body, z);
    }

    private MoveOutcome stepOffLedge(Body body, int x, int y) {
        int endZ = footprints.fallEnd(body, x, y, body.z());
        return footprints.canStand(body, x, y, endZ)
                ? new MoveOutcome.Allowed(new CellPos(x, y, endZ), false, body.z() - endZ, null)
                : new MoveOutcome.Refused(Refusal.NO_FLOOR);
    }

    private MoveOutcome changeLevel(Body body, int toZ) {
        int upperZ = Math.max(body.z(), toZ);
        if (!levels.isLinkedAbove(upperZ - 1)) {
            return new MoveOutcome.Refused(Refusal.NO_LINK);
        }
        if (!levels.allowsFlight(body, toZ)) {
            return new MoveOutcome.Refused(Refusal.POLICY);
        }
        if (CellFlags.closesBoundary(footprints.flags(body, body.x(), body.y(), upperZ))) {
            return new MoveOutcome.Refused(Refusal.BOUNDARY);
        }
        if (!footprints.isPassable(body, body.x(), body.y(), toZ)) {
            return new MoveOutcome.Refused(Refusal.BLOCKED);
        }
        return footprints.collisions().isOccupied(body, body.x(), body.y(), toZ)
                ? new MoveOutcome.Refused(Refusal.OCCUPIED)
                : new MoveOutcome.Allowed(new CellPos(body.x(), body.y(), toZ), true, 0, null);
    }
}
