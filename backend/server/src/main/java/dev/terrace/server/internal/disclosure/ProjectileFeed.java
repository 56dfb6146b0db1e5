package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.map.ProjectileTrail;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.ProjectileMove;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells one client of the projectiles that its player sees: a start where one comes into sight, and an end where it was
 * last seen. Ids are handed out here, so they say nothing of projectiles that the player has not seen.
 */
final class ProjectileFeed {
    /** A projectile that the client holds to be in flight. */
    private static final class Shown {
        final int id;
        ProjectileTrail.Mark lastSeen;

        Shown(int id, ProjectileTrail.Mark lastSeen) {
            this.id = id;
            this.lastSeen = lastSeen;
        }
    }

    private final RunningMap map;
    private final SimActor self;
    private final SpriteFeed sprites;
    private final Int2ObjectOpenHashMap<Shown> byProjectileId = new Int2ObjectOpenHashMap<>();
    private int lastId;

    ProjectileFeed(RunningMap map, SimActor self, SpriteFeed sprites) {
        this.sprites = sprites;
        this.map = map;
        this.self = self;
    }

    /** Call it in every tick. With a camera, every projectile near that counts as seen. */
    void write(ServerMessageWriter out, @Nullable CellPos camera) {
        List<ProjectileTrail> trails = map.projectiles().trails();
        for (int i = 0; i < trails.size(); i++) {
            write(out, trails.get(i), camera);
        }
    }

    private void write(ServerMessageWriter out, ProjectileTrail trail, @Nullable CellPos camera) {
        ProjectileMove move = trail.move();
        Shown shown = byProjectileId.get(move.id());
        List<ProjectileTrail.Mark> marks = trail.marks();
        for (int i = 0; i < marks.size(); i++) {
            ProjectileTrail.Mark mark = marks.get(i);
            boolean seen = sees(mark, camera);
            if (shown != null && (!seen || mark.z() != shown.lastSeen.z())) {
                end(out, move, shown);
                shown = null;
            }
            if (shown != null) {
                shown.lastSeen = mark;
            } else if (seen && (camera != null || !revealsOwner(move, mark))) {
                shown = new Shown(++lastId, mark);
                byProjectileId.put(move.id(), shown);
                sprites.show(move.shot().sprite());
                out.withId(
                        Wire.ServerMessage.PROJECTILE_STARTS_FIELD_NUMBER,
                        shown.id,
                        mark.start(self.equals(move.owner())));
            }
        }
        if (shown != null && move.end() != null) {
            end(out, move, shown);
        }
    }

    private void end(ServerMessageWriter out, ProjectileMove move, Shown shown) {
        byProjectileId.remove(move.id());
        out.withId(Wire.ServerMessage.PROJECTILE_ENDS_FIELD_NUMBER, shown.id, shown.lastSeen.end());
    }

    private boolean sees(ProjectileTrail.Mark mark, @Nullable CellPos camera) {
        if (camera == null) {
            return map.simulation().seesPoint(self, mark.point(), mark.z());
        }
        return Math.abs(mark.z() - camera.z()) <= SimLimits.MAX_DEPTH_LEVELS
                && mark.point().distanceTo(Point.centreOf(camera.x(), camera.y()))
                        <= SimLimits.MAX_VIEW_RADIUS_CELLS * Point.SUBUNITS_PER_CELL;
    }

    /**
     * The launch of a shot is shown only with its owner. An invisible owner may stand in plain sight, where any part of the
     * flight would lead back to it, so its shots are as invisible as it is.
     */
    private boolean revealsOwner(ProjectileMove move, ProjectileTrail.Mark mark) {
        SimActor owner = move.owner();
        if (owner == null) {
            return false;
        }
        return mark.isLaunch()
                ? !map.simulation().canSee(self, owner)
                : map.simulation().isConcealed(self, owner);
    }
}
