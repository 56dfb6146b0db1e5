package dev.terrace.server.internal.map;

import dev.terrace.server.game.Projectile;
import dev.terrace.sim.internal.model.ProjectileMove;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The projectiles of one map as the server knows them: the game's handle of each, and its trail. Tick thread only, but
 * viewers may read the trails side by side.
 */
public final class MapProjectiles {
    private static final int BOX_INTS = 4;

    private record Launched(Projectile handle, ProjectileTrail trail) {}

    private final Int2ObjectOpenHashMap<Launched> inFlight = new Int2ObjectOpenHashMap<>();
    private final int viewRadiusCells;

    /** The trails that have marks in this tick, in the order of their launches. */
    private final List<ProjectileTrail> marked = new ArrayList<>();

    /** For each of those, the box of cells from which a mark may be in sight. Every player reads them all, so they lie side by side. */
    private final IntArrayList boxes = new IntArrayList();

    private int lastId;

    MapProjectiles(int viewRadiusCells) {
        this.viewRadiusCells = viewRadiusCells;
    }

    /**
     * Returns the id for the simulation. Throws a {@link TerraceException} if the map has too many.
     *
     * @param aimSequence the number of the owner's command that made the game launch it, or 0
     */
    public int add(Projectile handle, int aimSequence) {
        WorldLimits.checkRange(
                "the number of projectiles on the map", inFlight.size() + 1L, 0, WorldLimits.MAX_PROJECTILES);
        lastId++;
        inFlight.put(lastId, new Launched(handle, new ProjectileTrail(lastId, aimSequence)));
        return lastId;
    }

    /** Forgets a projectile that has ended, and returns its handle. That is null if the simulation was restarted since its launch. */
    public @Nullable Projectile remove(int id) {
        Launched launched = inFlight.remove(id);
        return launched == null ? null : launched.handle();
    }

    /** Gives at least the trails that have a mark within the view radius of a cell, in the order of their launches. */
    public void forEachNear(int x, int y, Consumer<ProjectileTrail> action) {
        int[] box = boxes.elements();
        for (int first = 0; first < marked.size(); first += Long.SIZE) {
            // The processor cannot predict which boxes hold the cell, so they are tested without a branch.
            long inside = 0;
            for (int bit = 0; bit < Math.min(Long.SIZE, marked.size() - first); bit++) {
                int i = (first + bit) * BOX_INTS;
                int margins = (x - box[i]) | (y - box[i + 1]) | (box[i + 2] - x) | (box[i + 3] - y);
                inside |= (long) (~margins >>> (Integer.SIZE - 1)) << bit;
            }
            for (; inside != 0; inside &= inside - 1) {
                action.accept(marked.get(first + Long.numberOfTrailingZeros(inside)));
            }
        }
    }

    /** Whether a player could learn anything of projectiles in this tick. */
    public boolean haveNews() {
        return !marked.isEmpty();
    }

    public int viewRadiusCells() {
        return viewRadiusCells;
    }

    void moved(List<ProjectileMove> moves) {
        for (ProjectileMove move : moves) {
            Launched launched = inFlight.get(move.id());
            if (launched != null) {
                launched.trail().extend(move);
                index(launched.trail());
            }
        }
    }

    void endTick() {
        marked.forEach(ProjectileTrail::endTick);
        marked.clear();
        boxes.clear();
    }

    boolean isEmpty() {
        return inFlight.isEmpty();
    }

    void clear() {
        inFlight.clear();
    }

    private void index(ProjectileTrail trail) {
        List<ProjectileTrail.Mark> marks = trail.marks();
        if (marks.isEmpty()) {
            return;
        }
        CellPos first = marks.get(0).point().cell(0);
        CellPos last = marks.get(marks.size() - 1).point().cell(0);
        marked.add(trail);
        boxes.add(Math.min(first.x(), last.x()) - viewRadiusCells);
        boxes.add(Math.min(first.y(), last.y()) - viewRadiusCells);
        boxes.add(Math.max(first.x(), last.x()) + viewRadiusCells);
        boxes.add(Math.max(first.y(), last.y()) + viewRadiusCells);
    }
}
