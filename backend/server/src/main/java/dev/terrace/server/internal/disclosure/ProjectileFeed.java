package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.map.ProjectileTrail;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells one client of the projectiles that its player sees: a start where one comes into sight, and an end where it was
 * last seen. Ids are handed out here, so they say nothing of projectiles that the player has not seen.
 */
final class ProjectileFeed {

    private final RunningMap map;
    private final SimActor self;
    private final SpriteFeed sprites;

    /**
     * Where the client last saw each projectile that it holds to be in flight. They are in the order of their launches, in which
     * the map also gives those that are near.
     */
    private final Deque<ProjectileTrail.Mark> held = new ArrayDeque<>();

    /** The ids of those. An object for each pair would make the collector's pauses in a large fight longer. */
    private final IntArrayFIFOQueue heldIds = new IntArrayFIFOQueue();

    /** How many at the head of {@link #held} have not been followed in this tick. Those that have go to its tail. */
    private int heldToFollow;

    private int lastId;

    ProjectileFeed(RunningMap map, SimActor self, SpriteFeed sprites) {
        this.map = map;
        this.self = self;
        this.sprites = sprites;
    }

    /** Call it in every tick. With a camera, every projectile near that counts as seen. */
    void write(ServerMessageWriter out, @Nullable CellPos camera) {
        if (!map.running().projectiles().haveNews()) {
            return;
        }
        heldToFollow = held.size();
        CellPos eye = camera == null ? self.position() : camera;
        map.running().projectiles().forEachNear(eye.x(), eye.y(), trail -> {
            while (heldToFollow > 0 && held.element().trail().precedes(trail)) {
                followNextHeld(out, camera);
            }
            if (heldToFollow > 0 && held.element().trail().equals(trail)) {
                followNextHeld(out, camera);
            } else {
                follow(out, trail, null, 0, camera);
            }
        });
        while (heldToFollow > 0) {
            followNextHeld(out, camera);
        }
    }

    private void followNextHeld(ServerMessageWriter out, @Nullable CellPos camera) {
        ProjectileTrail.Mark lastSeen = held.remove();
        heldToFollow--;
        follow(out, lastSeen.trail(), lastSeen, heldIds.dequeueInt(), camera);
    }

    /** Goes through a trail's marks, and holds it if the client does afterwards. {@code before} is null if it did not. */
    private void follow(
            ServerMessageWriter out,
            ProjectileTrail trail,
            ProjectileTrail.@Nullable Mark before,
            int idBefore,
            @Nullable CellPos camera) {
        ProjectileTrail.Mark lastSeen = before;
        int id = idBefore;
        List<ProjectileTrail.Mark> marks = trail.marks();
        for (int i = 0; i < marks.size(); i++) {
            ProjectileTrail.Mark mark = marks.get(i);
            boolean seen = sees(mark, camera);
            if (lastSeen != null && (!seen || mark.z() != lastSeen.z())) {
                end(out, id, lastSeen);
                lastSeen = null;
            }
            if (lastSeen != null) {
                lastSeen = mark;
            } else if (seen && (camera != null || !revealsOwner(mark))) {
                id = start(out, mark);
                lastSeen = mark;
            }
            if (lastSeen != null && mark.isLast()) {
                end(out, id, lastSeen);
                lastSeen = null;
            }
        }
        if (lastSeen != null) {
            held.add(lastSeen);
            heldIds.enqueue(id);
        }
    }

    /** Returns the id that the projectile is given. */
    private int start(ServerMessageWriter out, ProjectileTrail.Mark mark) {
        sprites.show(mark.move().shot().sprite());
        byte[] message = mark.start(self.equals(mark.move().owner()));
        out.withId(Wire.ServerMessage.PROJECTILE_STARTS_FIELD_NUMBER, ++lastId, message);
        return lastId;
    }

    private void end(ServerMessageWriter out, int id, ProjectileTrail.Mark lastSeen) {
        out.withId(Wire.ServerMessage.PROJECTILE_ENDS_FIELD_NUMBER, id, lastSeen.end());
    }

    private boolean sees(ProjectileTrail.Mark mark, @Nullable CellPos camera) {
        if (camera == null) {
            return map.simulation().seesPoint(self, mark.point(), mark.z());
        }
        return Math.abs(mark.z() - camera.z()) <= SimLimits.MAX_DEPTH_LEVELS
                && mark.point().distanceTo(Point.centreOf(camera.x(), camera.y()))
                        <= map.running().projectiles().viewRadiusCells() * Point.SUBUNITS_PER_CELL;
    }

    /**
     * The launch of a shot is shown only with its owner. An invisible owner may stand in plain sight, where any part of the
     * flight would lead back to it, so its shots are as invisible as it is.
     */
    private boolean revealsOwner(ProjectileTrail.Mark mark) {
        SimActor owner = mark.move().owner();
        if (owner == null) {
            return false;
        }
        return mark.isLaunch()
                ? !map.simulation().canSee(self, owner)
                : map.simulation().isConcealed(self, owner);
    }
}
