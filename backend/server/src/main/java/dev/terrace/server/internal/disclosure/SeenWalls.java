package dev.terrace.server.internal.disclosure;

import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.sight.SeenCells;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.internal.wall.WallPatches;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectSortedMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectSortedMaps;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What one player has seen of the polygon walls of one level under {@code sight} fog. Walls are learnt a {@link
 * WallPatches patch} at a time, and each piece stays as it was last seen until its place is seen again.
 */
final class SeenWalls {
    /** How far in front of a face it is looked for, since a line of sight that touches a wall is blocked by it. */
    private static final int STAND_OFF_SUBUNITS = 4;
    /** Where along a face it is looked for, besides at the point that is nearest to the eye. */
    private static final double[] SAMPLES = {0.5, 0.05, 0.95};

    private static final int REACH_SUBUNITS = (SimLimits.MAX_VIEW_RADIUS_CELLS + 1) * Point.SUBUNITS_PER_CELL;

    /** While this stays equal, an actor sees the same places. */
    private record Viewpoint(Point eye, SeenCells cells) {}

    private final MapSimulation simulation;
    private final WallIndex index;
    private final int z;
    /** The known pieces, by the key of their wall cell and then by the key of their patch. */
    private final Long2ObjectOpenHashMap<Long2ObjectSortedMap<List<WallPolygon>>> known =
            new Long2ObjectOpenHashMap<>();

    private Map<SimActor, Viewpoint> viewpoints = Map.of();

    SeenWalls(MapSimulation simulation, WallIndex index, int z) {
        this.simulation = simulation;
        this.index = index;
        this.z = z;
    }

    /** The known part of a wall cell. */
    WallCell cell(long key) {
        List<WallPolygon> pieces = known.getOrDefault(key, Long2ObjectSortedMaps.emptyMap()).values().stream()
                .flatMap(List::stream)
                .toList();
        return new WallCell(index.grid(), WallGrid.xOf(key), WallGrid.yOf(key), pieces);
    }

    /** Makes the next look a full one, even if nobody has moved. */
    void wallsChanged() {
        viewpoints = Map.of();
    }

    /** Takes in what some actors see now, and returns the keys of the wall cells of which something new is known. */
    LongSet look(List<SimActor> observers) {
        LongSet changed = new LongOpenHashSet();
        Map<SimActor, Viewpoint> current = new HashMap<>();
        for (SimActor observer : observers) {
            Viewpoint viewpoint = new Viewpoint(observer.motion().centre(), simulation.seenCells(observer));
            current.put(observer, viewpoint);
            if (!viewpoint.equals(viewpoints.get(observer))) {
                lookAround(observer, viewpoint, changed);
            }
        }
        viewpoints = current;
        return changed;
    }

    private void lookAround(SimActor observer, Viewpoint viewpoint, LongSet changed) {
        WallScope.Square near = WallScope.Square.around(viewpoint.eye(), REACH_SUBUNITS);
        LongSet keys = new LongOpenHashSet();
        near.forEachOf(index.grid(), index.keys(), keys::add);
        near.forEachOf(index.grid(), known.keySet(), keys::add);
        keys.forEach((long key) -> {
            WallPatches patches = index.patches(key);
            near.forEachPatch(index.grid(), key, patch -> {
                List<WallPolygon> before = known.getOrDefault(key, Long2ObjectSortedMaps.emptyMap())
                        .getOrDefault(patch.key(), List.of());
                List<WallPolygon> real = patches.at(patch.column(), patch.row());
                if (real.equals(before)) {
                    return;
                }
                List<WallPolygon> after = observer.z() == z
                        ? revised(before, real, piece -> isSeen(piece, patch.cellOrigin(), observer))
                        : patch.liesIn((x, y) -> viewpoint.cells().seesWhole(x, y, z)) ? real : before;
                if (!after.equals(before)) {
                    known.computeIfAbsent(key, unused -> new Long2ObjectAVLTreeMap<>())
                            .put(patch.key(), after);
                    changed.add(key);
                }
            });
        });
    }

    /** Adds the pieces that have come into sight, and drops those that are seen to be gone or replaced. */
    private static List<WallPolygon> revised(
            List<WallPolygon> before, List<WallPolygon> real, Predicate<WallPolygon> isSeen) {
        List<WallPolygon> fresh = real.stream()
                .filter(piece -> !before.contains(piece) && isSeen.test(piece))
                .toList();
        Stream<WallPolygon> kept = before.stream()
                .filter(piece -> real.contains(piece)
                        || (!isSeen.test(piece) && fresh.stream().noneMatch(piece::isNear)));
        return Stream.concat(kept, fresh.stream()).toList();
    }

    /** Whether the observer, who is on this level, sees a point just in front of one of a piece's faces. */
    private boolean isSeen(WallPolygon piece, Point origin, SimActor observer) {
        Point eye = observer.motion().centre();
        for (int from = 0; from < piece.size(); from++) {
            Point start = origin.plus(new Point(piece.x(from), piece.y(from)));
            double dx = piece.x(piece.next(from)) - piece.x(from);
            double dy = piece.y(piece.next(from)) - piece.y(from);
            double toEyeX = (double) (eye.x() - start.x());
            double toEyeY = (double) (eye.y() - start.y());
            // The vertices run clockwise, so (dy, -dx) points out of the wall.
            if (toEyeX * dy - toEyeY * dx <= 0) {
                continue;
            }
            double nearest = Math.max(0, Math.min(1, (toEyeX * dx + toEyeY * dy) / (dx * dx + dy * dy)));
            double standOff = STAND_OFF_SUBUNITS / Math.hypot(dx, dy);
            for (int i = -1; i < SAMPLES.length; i++) {
                double along = i < 0 ? nearest : SAMPLES[i];
                Point offset =
                        new Point(Math.round(along * dx + standOff * dy), Math.round(along * dy - standOff * dx));
                if (simulation.seesOrTouches(observer, start.plus(offset))) {
                    return true;
                }
            }
        }
        return false;
    }
}
