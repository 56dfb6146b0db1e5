package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.Levels;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.cells.Sited;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import org.jspecify.annotations.Nullable;

/** Decides on steps, ascents and descents, and changes nothing. Each method tests its refusals in their order. */
public final class MoveRules {
    private final MapState state;
    private final Levels levels;
    private final Footing footing;

    public MoveRules(MapState state, Footing footing) {
        this.state = state;
        this.levels = state.levels();
        this.footing = footing;
    }

    public Move step(Body body, Direction way, boolean careful) {
        if (body.has(Status.PARALYZED)) {
            return new Move.Refused(Refusal.PARALYZED);
        }
        int x = body.x() + way.dx();
        int y = body.y() + way.dy();
        int z = body.z();
        if (!footing.isPassable(body, x, y, z)
                || (way.isDiagonal() && cutsCorner(body, x, y))
                || !footing.walls().letStep(body, body.x(), body.y(), x, y, z)) {
            return new Move.Refused(Refusal.BLOCKED);
        }
        if (state.bodies().isOccupied(body, x, y, z)) {
            return new Move.Refused(Refusal.OCCUPIED);
        }
        return enter(body, x, y, careful);
    }

    /** What comes of a freely moving body's centre entering a cell. Walls and actors are not asked. */
    Move glide(Body body, int x, int y) {
        if (!CellFlags.isPassable(footing.flags(body, x, y, body.z()))) {
            return new Move.Refused(Refusal.BLOCKED);
        }
        Move move = enter(body, x, y, false);
        // A fall goes down the middle of the cell, which must not lie behind a wall.
        boolean falls = move instanceof Move.Allowed allowed && allowed.levelsFallen() > 0;
        return falls && !footing.walls().reachesCentreOf(body, x, y) ? new Move.Refused(Refusal.NO_FLOOR) : move;
    }

    private Move enter(Body body, int x, int y, boolean careful) {
        int flags = footing.flags(body, x, y, body.z());
        if (body.flying() || CellFlags.isWalkable(flags, body.terrains())) {
            return stepOnto(body, new CellPos(x, y, body.z()), careful);
        }
        if ((flags & CellFlags.TERRAINS & ~body.terrains()) != 0) {
            return new Move.Refused(Refusal.TERRAIN);
        }
        return careful ? new Move.Refused(Refusal.NO_FLOOR) : stepOffLedge(body, x, y);
    }

    public Move ascend(Body body) {
        if (body.has(Status.PARALYZED)) {
            return new Move.Refused(Refusal.PARALYZED);
        }
        if (body.flying()) {
            return changeLevel(body, body.z() + 1);
        }
        if (!body.canFly()) {
            return new Move.Refused(Refusal.CANNOT_FLY);
        }
        return levels.allowsFlight(body, body.z())
                ? new Move.Allowed(body.position(), true, 0, null)
                : new Move.Refused(Refusal.POLICY);
    }

    public Move descend(Body body) {
        if (body.has(Status.PARALYZED)) {
            return new Move.Refused(Refusal.PARALYZED);
        }
        if (!body.flying()) {
            return new Move.Refused(Refusal.NOT_FLYING);
        }
        int flags = footing.flags(body, body.x(), body.y(), body.z());
        if ((flags & Footing.SOME_FLOOR) == 0) {
            return changeLevel(body, body.z() - 1);
        }
        return CellFlags.isWalkable(flags, body.terrains())
                ? new Move.Allowed(body.position(), false, 0, null)
                : new Move.Refused(Refusal.TERRAIN);
    }

    /** The portal that a footprint at a place would newly touch, or null. One to a missing level leads nowhere. */
    public Role.@Nullable Portal portalEntered(Body body, int x, int y) {
        for (Sited sited : state.objects().sensorsUnder(body.footprintAt(x, y), body.z())) {
            if (sited.object().role() instanceof Role.Portal portal
                    && !sited.cells().intersects(body.footprint())
                    && (levels.isLeftBy(portal) || levels.exists(portal.target().z()))) {
                return portal;
            }
        }
        return null;
    }

    /** The outside of a level is not solid, but nobody squeezes between two corners of it. */
    private boolean cutsCorner(Body body, int toX, int toY) {
        int either = footing.flags(body, toX, body.y(), body.z()) | footing.flags(body, body.x(), toY, body.z());
        return !CellFlags.isPassable(either);
    }

    private Move stepOnto(Body body, CellPos to, boolean careful) {
        Role.Portal portal = portalEntered(body, to.x(), to.y());
        if (portal != null && careful) {
            return new Move.Refused(Refusal.PORTAL);
        }
        if (portal != null
                && !levels.isLeftBy(portal)
                && !levels.admits(body, portal.target().z())) {
            return new Move.Refused(Refusal.POLICY);
        }
        return new Move.Allowed(to, body.flying(), 0, portal);
    }

    private Move stepOffLedge(Body body, int x, int y) {
        int endZ = footing.fallEnd(body, x, y, body.z());
        return footing.canStand(body, x, y, endZ)
                ? new Move.Allowed(new CellPos(x, y, endZ), false, body.z() - endZ, null)
                : new Move.Refused(Refusal.NO_FLOOR);
    }

    private Move changeLevel(Body body, int toZ) {
        int upperZ = Math.max(body.z(), toZ);
        if (!levels.isLinkedAbove(upperZ - 1)) {
            return new Move.Refused(Refusal.NO_LINK);
        }
        if (!levels.allowsFlight(body, toZ)) {
            return new Move.Refused(Refusal.POLICY);
        }
        if (CellFlags.closesBoundary(footing.flags(body, body.x(), body.y(), upperZ))) {
            return new Move.Refused(Refusal.BOUNDARY);
        }
        if (!footing.isPassable(body, body.x(), body.y(), toZ)) {
            return new Move.Refused(Refusal.BLOCKED);
        }
        return state.bodies().isOccupied(body, body.x(), body.y(), toZ)
                ? new Move.Refused(Refusal.OCCUPIED)
                : new Move.Allowed(new CellPos(body.x(), body.y(), toZ), true, 0, null);
    }
}
