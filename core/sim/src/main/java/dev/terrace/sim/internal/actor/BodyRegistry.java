package dev.terrace.sim.internal.actor;

import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds all actors of a map, and finds them by id or by place. */
public final class BodyRegistry {
    private final Int2ObjectLinkedOpenHashMap<Body> byId = new Int2ObjectLinkedOpenHashMap<>();
    private final Int2ObjectOpenHashMap<LevelBodyIndex> byLevel = new Int2ObjectOpenHashMap<>();
    private int largestSideCells = 1;
    private long lanternsVersion;
    private long departures;

    public @Nullable Body get(int id) {
        return byId.get(id);
    }

    /** All actors, in the order in which they joined. */
    public Collection<Body> all() {
        return byId.values();
    }

    public void add(Body body) {
        byId.put(body.id(), body);
        largestSideCells = Math.max(largestSideCells, body.sizeCells());
    }

    public void remove(Body body) {
        lift(body, body.position());
        byId.remove(body.id());
    }

    /** Puts an actor on the map. The caller has checked that there is room for it. */
    public void place(Body body, CellPos position, boolean flying) {
        lift(body, position);
        body.setPosition(position, true);
        body.setFlying(flying);
        byLevel.computeIfAbsent(position.z(), unused -> new LevelBodyIndex()).add(body);
    }

    /** Moves an actor within its cell. */
    public void shift(Body body, Motion motion) {
        if (!motion.equals(body.motion())) {
            body.setMotion(motion);
            departures += body.isPlaced() ? 1 : 0;
            lanternsVersion += body.has(Status.LANTERN) ? 1 : 0;
        }
    }

    /** Brings an actor to rest where it is. */
    public void halt(Body body) {
        shift(body, Motion.restingAt(body.motion().centre()));
    }

    /** Brings an actor to rest in the middle of its cell. */
    public void centre(Body body) {
        shift(body, Motion.restingAt(Point.centreOf(body.x(), body.y())));
    }

    /** Takes an actor off the map, and records the destination at which it is to be placed. */
    public void lift(Body body, CellPos destination) {
        if (body.isPlaced()) {
            byLevel.get(body.z()).remove(body);
            departures++;
        }
        body.setPosition(destination, false);
        if (body.has(Status.LANTERN)) {
            lanternsVersion++;
        }
    }

    /** Gives an actor a state's sources of flight, admissions, statuses and locomotion. It does not move. */
    public void adopt(Body body, ActorState state) {
        if (body.has(Status.LANTERN) || state.statuses().contains(Status.LANTERN)) {
            lanternsVersion++;
        }
        body.adopt(state);
    }

    /** Whether another actor is in the footprint that this one would have at a place. */
    public boolean isOccupied(Body body, int x, int y, int z) {
        LevelBodyIndex index = byLevel.get(z);
        for (int dy = 0; index != null && dy < body.sizeCells(); dy++) {
            for (int dx = 0; dx < body.sizeCells(); dx++) {
                int count = index.countAt(x + dx, y + dy);
                if (count > 1
                        || (count == 1
                                && !(body.isPlaced()
                                        && body.z() == z
                                        && body.footprint().contains(x + dx, y + dy)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Visits every placed actor that has a cell within a distance on both axes, and perhaps some that are a little
     * farther away. It allocates nothing.
     */
    public void forEachNear(int x, int y, int z, int distanceCells, Consumer<? super Body> visitor) {
        LevelBodyIndex index = byLevel.get(z);
        if (index != null) {
            int reach = distanceCells + largestSideCells - 1;
            index.forEachIn(x - reach, y - reach, x + reach, y + reach, visitor);
        }
    }

    /** Whether another actor has a cell within a distance of a placed actor of one cell, on both axes. */
    public boolean hasNeighbour(Body body, int distanceCells) {
        LevelBodyIndex index = byLevel.get(body.z());
        int x = body.x();
        int y = body.y();
        return index.occupiedCellsIn(x - distanceCells, y - distanceCells, x + distanceCells, y + distanceCells) > 1
                || index.countAt(x, y) > 1;
    }

    /** A counter that grows whenever a placed actor moves or goes. While it stays the same, no taken place becomes free. */
    public long departures() {
        return departures;
    }

    /** The placed actors that have a cell in a box. The box may be of any size. */
    public List<Body> touching(CellBox box, int z) {
        List<Body> found = new ArrayList<>();
        Consumer<Body> collect = body -> {
            if (body.isPlaced() && body.z() == z && body.footprint().intersects(box)) {
                found.add(body);
            }
        };
        long sideCells = Math.max(box.widthCells(), box.heightCells());
        if (sideCells > 4 * ChunkPos.SIDE_CELLS) {
            all().forEach(collect);
        } else {
            int half = (int) sideCells / 2;
            forEachNear(box.minX() + half, box.minY() + half, z, half, collect);
        }
        return found;
    }

    /** A counter that grows whenever a lantern moves, appears or goes. Changes of terrain do not count. */
    public long lanternsVersion() {
        return lanternsVersion;
    }
}
