package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.delivery.NearestFirst;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.internal.wall.WallPatches;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The wall cells of one level that one client has, and those that it is still to get, nearest first. */
final class LevelWallFeed {
    /** Which parts of the wall cells in its scope a player may know. */
    enum Filter {
        WHOLE_CELLS,
        SEEN_PARTS,
        AROUND_OPENINGS
    }

    private final WallIndex index;
    private final SeenWalls seen;
    private final WallPatch.TilePredicate shownTiles;
    private final Long2ObjectOpenHashMap<WallCell> sent;
    private final NearestFirst queue = new NearestFirst(this::distanceTo);
    private @Nullable WallScope scope;
    private Filter filter = Filter.WHOLE_CELLS;
    private WallScope.Square view = WallScope.Square.of(ChunkScope.NOTHING);
    private Point focus = Point.ZERO;

    /** {@code earlier} is the feed that this one replaces, if the client still holds the cells that it was sent. */
    LevelWallFeed(
            WallIndex index, SeenWalls seen, WallPatch.TilePredicate shownTiles, @Nullable LevelWallFeed earlier) {
        this.shownTiles = shownTiles;
        this.seen = seen;
        this.index = index;
        sent = earlier == null ? new Long2ObjectOpenHashMap<>() : earlier.sent;
    }

    WallIndex index() {
        return index;
    }

    /** Takes in what some actors see of the walls. Call it in each tick in which the filter is {@code SEEN_PARTS}. */
    void look(List<SimActor> observers) {
        seen.look(observers).forEach((long key) -> reconsider(key));
    }

    /** Sets the area in which tiles can be shown, which bounds the work on a very large wall cell and says what is far. */
    void setView(WallScope.Square next) {
        view = next;
    }

    /** Other tiles of an area now lie around openings. */
    void shownTilesChanged(WallScope.Square area) {
        if (filter == Filter.AROUND_OPENINGS) {
            area.forEachOf(index.grid(), index.keys(), this::reconsider);
        }
    }

    void wallsChanged(LongSet keys) {
        seen.wallsChanged();
        keys.forEach((long key) -> reconsider(key));
    }

    /** Sets what may be sent, and from where its distance is measured. With no scope, nothing may be sent. */
    void update(@Nullable WallScope next, Filter nextFilter, Point nextFocus) {
        if (!nextFocus.equals(focus)) {
            focus = nextFocus;
            queue.playerMoved();
        }
        if (Objects.equals(next, scope) && nextFilter == filter) {
            return;
        }
        // A cell that stays in scope is reconsidered as it changes, unless what is shown of it depends on the view.
        WallScope unchanged = nextFilter == filter && filter != Filter.AROUND_OPENINGS ? scope : null;
        LongConsumer enter = key -> {
            if (unchanged == null || !unchanged.contains(index.grid(), key)) {
                reconsider(key);
            }
        };
        filter = nextFilter;
        scope = next;
        queue.removeIf(key -> !isInScope(key));
        if (next != null) {
            next.forEachOf(index.grid(), index.keys(), enter);
            // A cell whose last wall went is no longer in the index.
            next.forEachOf(index.grid(), sent.keySet(), enter);
        }
    }

    /** Queues a cell unless it is out of scope or the client has it as it is. A far one is not cut to find that out. */
    void reconsider(long key) {
        WallCell held = sent.get(key);
        if (isInScope(key) && (held == null || isFar(key) || !held.equals(knowledgeOf(key)))) {
            queue.add(key);
        }
    }

    /** Takes the nearest cell that is news to the client. It is null if there is none, or if only far ones are left and must wait. */
    @Nullable
    WallCell next(FarWallBudget budget) {
        while (!queue.isEmpty()) {
            long key = queue.peek(0);
            if (isFar(key)) {
                if (budget.isSpent()) {
                    return null;
                }
                budget.charge(index.edgesIn(key));
            }
            queue.removeNearest();
            WallCell cell = knowledgeOf(key);
            WallCell before = cell.isEmpty() ? sent.remove(key) : sent.put(key, cell);
            if (before == null ? !cell.isEmpty() : !before.equals(cell)) {
                return cell;
            }
        }
        return null;
    }

    boolean isIdle() {
        return queue.isEmpty();
    }

    private WallCell knowledgeOf(long key) {
        return switch (filter) {
            case WHOLE_CELLS -> index.cell(key);
            case SEEN_PARTS -> seen.cell(key);
            case AROUND_OPENINGS -> shownPartOf(key);
        };
    }

    private WallCell shownPartOf(long key) {
        WallCell whole = index.cell(key);
        List<WallPatch> shown = new ArrayList<>();
        view.forEachPatch(index.grid(), key, patch -> {
            if (patch.liesIn(shownTiles)) {
                shown.add(patch);
            }
        });
        long perSide = WallPatches.perSide(index.grid());
        if (shown.size() == perSide * perSide) {
            return whole;
        }
        WallPatches patches = index.patches(key);
        return new WallCell(
                index.grid(),
                whole.x(),
                whole.y(),
                shown.stream()
                        .flatMap(patch -> patches.at(patch.column(), patch.row()).stream())
                        .toList());
    }

    /** Whether a cell lies farther off than all of the view, so that no cell of the view comes after it in the queue. */
    private boolean isFar(long key) {
        return scope instanceof WallScope.Everything && distanceTo(key) > view.farthestFrom(focus);
    }

    private boolean isInScope(long key) {
        return scope != null && scope.contains(index.grid(), key);
    }

    private long distanceTo(long key) {
        return (long) WallScope.distanceTo(index.grid(), key, focus);
    }
}
