package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.delivery.NearestFirst;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The wall cells of one level that one client has, and those that it is still to get, nearest first. */
final class LevelWallFeed {
    private final WallIndex index;
    private final Long2ObjectOpenHashMap<WallCell> sent;
    private final NearestFirst queue = new NearestFirst(this::distanceTo);
    private @Nullable WallScope scope;
    private Point focus = Point.ZERO;

    /** {@code earlier} is the feed of an index that this one replaces, on the same grid. */
    LevelWallFeed(WallIndex index, @Nullable LevelWallFeed earlier) {
        this.index = index;
        sent = earlier == null ? new Long2ObjectOpenHashMap<>() : earlier.sent;
    }

    WallIndex index() {
        return index;
    }

    /** It does nothing if neither changed. With no scope, the level is out of the player's reach. */
    void update(@Nullable WallScope next, Point nextFocus) {
        if (!nextFocus.equals(focus)) {
            focus = nextFocus;
            queue.playerMoved();
        }
        if (Objects.equals(next, scope)) {
            return;
        }
        scope = next;
        queue.removeIf(key -> !isInScope(key));
        if (next != null) {
            next.forEachOf(index.grid(), index.keys(), this::reconsider);
            // A cell whose last wall went is no longer in the index.
            next.forEachOf(index.grid(), sent.keySet(), this::reconsider);
        }
    }

    /** Queues a cell unless it is out of scope or the client has it as it is. */
    void reconsider(long key) {
        WallCell held = sent.get(key);
        if (isInScope(key) && (held == null || !held.equals(index.cell(key)))) {
            queue.add(key);
        }
    }

    /** Takes the nearest cell that is news to the client, or null. */
    @Nullable
    WallCell next() {
        while (!queue.isEmpty()) {
            long key = queue.peek(0);
            queue.removeNearest();
            WallCell cell = index.cell(key);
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

    private boolean isInScope(long key) {
        return scope != null && scope.contains(index.grid(), key);
    }

    private long distanceTo(long key) {
        return (long) WallScope.distanceTo(index.grid(), key, focus);
    }
}
