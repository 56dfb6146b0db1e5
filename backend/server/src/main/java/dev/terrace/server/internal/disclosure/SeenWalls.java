package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.sight.PointsInSight;
import dev.terrace.sim.internal.sight.SeenCells;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.internal.wall.WallPatches;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one player has seen of the polygon walls of one level under {@code sight} fog. Walls are learnt a {@link
 * WallPatches patch} at a time, and each piece stays as it was last seen until its place is seen again.
 */
final class SeenWalls {
    /**
     * How far in front of a face it is looked for, since a line of sight that touches a wall is blocked by it. It must be
     * less than {@link PointsInSight#NEAR_SUBUNITS}.
     */
    private static final int STAND_OFF_SUBUNITS = 4;
    /** Where along a face it is looked for, besides at the point that is nearest to the eye. */
    private static final double[] SAMPLES = {0.5, 0.05, 0.95};

    /** While this stays equal, an actor sees the same places. */
    private record Viewpoint(Point eye, SeenCells cells) {}

    /** What is known of one wall cell. */
    private static final class Known {
        /** The whole cell as it was when the first piece was seen. While it stays so, no known piece can be gone. */
        final WallCell first;

        final Long2ObjectMap<List<WallPolygon>> byPatch = new Long2ObjectOpenHashMap<>();

        /** All the pieces together, or null if they have changed since that was last asked for. */
        @Nullable
        WallCell joined;

        Known(WallCell first) {
            this.first = first;
        }
    }

    private final MapSimulation simulation;
    private final WallIndex index;
    private final int z;
    private final long reachSubunits;
    private final Long2ObjectOpenHashMap<Known> known = new Long2ObjectOpenHashMap<>();
    private Map<SimActor, Viewpoint> viewpoints = Map.of();

    SeenWalls(RunningMap map, WallIndex index, int z) {
        simulation = map.simulation();
        this.index = index;
        this.z = z;
        // The eye may be anywhere in its cell, and a face is seen from the cell in front of it.
        reachSubunits = (map.settings().viewRadiusCells() + 2L) * Point.SUBUNITS_PER_CELL;
    }

    /** The known part of a wall cell. */
    WallCell cell(long key) {
        Known part = known.get(key);
        if (part == null) {
            return cellOf(key, List.of());
        }
        if (part.joined == null) {
            part.joined = cellOf(
                    key,
                    part.byPatch
                            .keySet()
                            .longStream()
                            .sorted()
                            .mapToObj(part.byPatch::get)
                            .flatMap(List::stream)
                            .toList());
        }
        return part.joined;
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

    private WallCell cellOf(long key, List<WallPolygon> pieces) {
        return new WallCell(index.grid(), WallGrid.xOf(key), WallGrid.yOf(key), pieces);
    }

    private void lookAround(SimActor observer, Viewpoint viewpoint, LongSet changed) {
        WallScope.Square near = WallScope.Square.around(viewpoint.eye(), reachSubunits);
        LongSet keys = new LongOpenHashSet();
        near.forEachOf(index.grid(), index.keys(), keys::add);
        near.forEachOf(index.grid(), known.keySet(), keys::add);
        PointsInSight points = observer.z() == z ? simulation.pointsInSight(observer) : null;
        WallPatches.SquarePredicate wanted = points == null ? (left, top, side) -> true : points::mayLieNear;
        keys.forEach((long key) -> forEachPatchWorthALook(key, near, wanted, (patch, real) -> {
            if (look(key, patch, real, viewpoint, points)) {
                changed.add(key);
            }
        }));
    }

    /** Gives the wanted patches of a cell, each with the pieces that are really there, apart from some that never held any. */
    @SuppressWarnings("ReferenceEquality") // The index keeps a cell's instance for as long as its content is equal.
    private void forEachPatchWorthALook(
            long key,
            WallScope.Square near,
            WallPatches.SquarePredicate wanted,
            BiConsumer<WallPatch, List<WallPolygon>> action) {
        WallCell whole = index.cell(key);
        WallPatches patches = index.patches(key);
        Known part = known.get(key);
        if (part != null && part.first != whole) {
            near.forEachPatch(index.grid(), key, patch -> {
                if (patch.passes(wanted)) {
                    action.accept(patch, patches.at(patch.column(), patch.row()));
                }
            });
            return;
        }
        Point origin = whole.origin();
        WallScope.PatchRange range = near.patchesOf(index.grid(), origin);
        patches.forEachFilled(
                range.firstColumn(), range.firstRow(), range.lastColumn(), range.lastRow(), wanted, filled -> {
                    WallPatch patch = new WallPatch(origin, filled.column(), filled.row());
                    if (range.contains(filled.column(), filled.row()) && patch.passes(wanted)) {
                        action.accept(patch, filled.polygons());
                    }
                });
    }

    /** Returns whether anything new is known of the patch. {@code points} is null for an observer on another level. */
    private boolean look(
            long key, WallPatch patch, List<WallPolygon> real, Viewpoint viewpoint, @Nullable PointsInSight points) {
        Known part = known.get(key);
        List<WallPolygon> before = part == null ? List.of() : part.byPatch.getOrDefault(patch.key(), List.of());
        if (real.equals(before)) {
            return false;
        }
        List<WallPolygon> after = points != null
                ? revised(before, real, piece -> isSeen(piece, patch.cellOrigin(), viewpoint.eye(), points))
                : patch.liesIn((x, y) -> viewpoint.cells().seesWhole(x, y, z)) ? real : before;
        if (after.equals(before)) {
            return false;
        }
        part = known.computeIfAbsent(key, unused -> new Known(index.cell(key)));
        part.byPatch.put(patch.key(), after.equals(real) ? real : after);
        part.joined = null;
        return true;
    }

    /** Adds the pieces that have come into sight, and drops those that are seen to be gone or replaced. */
    private static List<WallPolygon> revised(
            List<WallPolygon> before, List<WallPolygon> real, Predicate<WallPolygon> isSeen) {
        List<WallPolygon> fresh = new ArrayList<>();
        for (WallPolygon piece : real) {
            if (!before.contains(piece) && isSeen.test(piece)) {
                fresh.add(piece);
            }
        }
        if (before.isEmpty()) {
            return List.copyOf(fresh);
        }
        if (fresh.isEmpty() && real.containsAll(before)) {
            return before;
        }
        Stream<WallPolygon> kept = before.stream()
                .filter(piece -> real.contains(piece)
                        || (!isSeen.test(piece) && fresh.stream().noneMatch(piece::isNear)));
        return Stream.concat(kept, fresh.stream()).toList();
    }

    /**
     * Whether a point just in front of one of a piece's faces is in sight, or the eye is inside the piece. A player who
     * arrives inside a remembered piece would otherwise never learn that it is gone.
     */
    private static boolean isSeen(WallPolygon piece, Point origin, Point eye, PointsInSight points) {
        boolean isBehindAFace = false;
        boolean isBeforeAFace = false;
        for (int from = 0; from < piece.size(); from++) {
            Point start = origin.plus(new Point(piece.x(from), piece.y(from)));
            double dx = piece.x(piece.next(from)) - piece.x(from);
            double dy = piece.y(piece.next(from)) - piece.y(from);
            double toEyeX = (double) (eye.x() - start.x());
            double toEyeY = (double) (eye.y() - start.y());
            // The vertices run clockwise, so (dy, -dx) points out of the wall.
            double side = toEyeX * dy - toEyeY * dx;
            isBehindAFace |= side < 0;
            isBeforeAFace |= side > 0;
            if (side <= 0) {
                continue;
            }
            double nearest = Math.max(0, Math.min(1, (toEyeX * dx + toEyeY * dy) / (dx * dx + dy * dy)));
            double standOff = STAND_OFF_SUBUNITS / Math.hypot(dx, dy);
            for (int i = -1; i < SAMPLES.length; i++) {
                double along = i < 0 ? nearest : SAMPLES[i];
                if (points.include(
                        start.x() + Math.round(along * dx + standOff * dy),
                        start.y() + Math.round(along * dy - standOff * dx))) {
                    return true;
                }
            }
        }
        return isBehindAFace && !isBeforeAFace;
    }
}
