package dev.terrace.world.internal.autotile;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Paints a material over cells, and changes the tiles around them so that all still fit together. Where the set has no
 * tile that joins two materials, it lays the materials that lead from one to the other. It is safe on any thread.
 */
public final class TerrainBrush {
    /** Gives the tile that a layer holds in a cell before the stroke. */
    @FunctionalInterface
    public interface Tiles {
        @Nullable
        Tile at(CellPos cell);
    }

    /** A cell's new tile, or null to empty it. */
    public record Change(CellPos cell, @Nullable Tile tile) {}

    /**
     * A corner or the middle of an edge. Its coordinates are in half cells, so they are the same for all the cells that
     * share it.
     */
    private record Joint(long x, long y) {
        static Joint of(CellPos cell, Direction side) {
            return new Joint(2L * cell.x() + side.dx(), 2L * cell.y() + side.dy());
        }
    }

    /**
     * The cost of changing a joint whose material is already fixed. It outweighs changing all the other joints of a
     * tile.
     */
    private static final int SETTLED_COST = 8 * MaterialDistances.NO_WAY;

    private final Autotiler tiler;
    private final List<Direction> sides;
    private final long[] combinations;
    private final MaterialDistances transitions;

    public TerrainBrush(TerrainSet set) {
        tiler = new Autotiler(set);
        sides = Direction.ALL.stream().filter(set.kind()::uses).toList();
        combinations = LongStream.concat(Arrays.stream(tiler.combinations()), LongStream.of(TileLabels.NONE))
                .toArray();
        transitions = new MaterialDistances(set.materials().size(), combinations);
    }

    /**
     * Works out the changes that one stroke makes on one level. In a set of edges, the painted cells connect to each
     * other and to neighbours from the set. In any other set, they are covered completely.
     *
     * @param material its number in the set, or {@link TerrainSet#NO_MATERIAL} to erase
     */
    public List<Change> paint(Collection<CellPos> cells, int material, Tiles tiles) {
        WorldLimits.checkRange(
                "the material", material, 0, tiler.set().materials().size());
        Stroke stroke = new Stroke(new LinkedHashSet<>(cells), material, tiles);
        return stroke.lay();
    }

    private final class Stroke {
        private final Set<CellPos> painted;
        private final int material;
        private final Tiles tiles;
        private final Map<Joint, Integer> settled = new HashMap<>();
        private final Set<CellPos> seen;
        private final Deque<CellPos> waiting;

        Stroke(Set<CellPos> painted, int material, Tiles tiles) {
            this.painted = painted;
            this.material = material;
            this.tiles = tiles;
            seen = new HashSet<>(painted);
            waiting = new ArrayDeque<>(painted);
        }

        List<Change> lay() {
            for (CellPos cell : painted) {
                sides.stream().filter(side -> covers(cell, side)).forEach(side -> settle(cell, side, material));
            }
            List<Change> changes = new ArrayList<>();
            while (!waiting.isEmpty()) {
                WorldLimits.checkRange("the number of cells to mend", seen.size(), 0, WorldLimits.MAX_CELLS_PER_EDIT);
                CellPos cell = waiting.remove();
                Tile old = tiles.at(cell);
                Tile tile = mend(cell, old);
                if (!Objects.equals(tile, old)) {
                    changes.add(new Change(cell, tile));
                }
            }
            return changes;
        }

        private boolean covers(CellPos cell, Direction side) {
            return tiler.set().kind() != TerrainSet.Kind.EDGE
                    || material == TerrainSet.NO_MATERIAL
                    || painted.contains(cell.step(side))
                    || isDrawnIn(cell.step(side));
        }

        /**
         * Whether a cell holds a piece of the line that is being painted, or a tile of the set that connects to
         * nothing.
         */
        private boolean isDrawnIn(CellPos cell) {
            Tile tile = tiles.at(cell);
            long labels = tiler.labelsOf(tile);
            return tile != null
                    && tiler.has(tile)
                    && (labels == TileLabels.NONE
                            || sides.stream().anyMatch(side -> TileLabels.get(labels, side) == material));
        }

        private @Nullable Tile mend(CellPos cell, @Nullable Tile old) {
            boolean isPainted = painted.contains(cell);
            if (isPainted && material == TerrainSet.NO_MATERIAL) {
                return null;
            }
            long before = tiler.labelsOf(old);
            if (!isPainted && !canMeetStroke(cell, before)) {
                return old;
            }
            long after = nearest(cell, before);
            sides.forEach(side -> settle(cell, side, TileLabels.get(after, side)));
            boolean stays = after == before && (!isPainted || (old != null && tiler.has(old)));
            return stays ? old : tiler.pick(after, roll(cell));
        }

        /**
         * Whether tiles lead from a neighbour's materials to those that have been laid beside it. If none do, as between
         * bare ground and a set of only grass and water, mending would replace one neighbour after another without end.
         */
        private boolean canMeetStroke(CellPos cell, long before) {
            return sides.stream().allMatch(side -> {
                Integer label = settled.get(Joint.of(cell, side));
                return label == null
                        || transitions.between(TileLabels.get(before, side), label) < MaterialDistances.NO_WAY;
            });
        }

        private long nearest(CellPos cell, long before) {
            long wanted = before;
            int[] costs = new int[Direction.ALL.size()];
            for (Direction side : sides) {
                Integer label = settled.get(Joint.of(cell, side));
                wanted = label == null ? wanted : TileLabels.with(wanted, side, label);
                costs[side.code()] = label == null ? 1 : SETTLED_COST;
            }
            long best = TileLabels.NONE;
            int least = Integer.MAX_VALUE;
            for (long labels : combinations) {
                int cost = 0;
                for (Direction side : sides) {
                    cost += costs[side.code()]
                            * transitions.between(TileLabels.get(labels, side), TileLabels.get(wanted, side));
                }
                if (cost < least) {
                    least = cost;
                    best = labels;
                }
            }
            return best;
        }

        /**
         * Fixes a joint's material. If that changes it, the other cells that share the joint are queued to be mended.
         */
        private void settle(CellPos cell, Direction side, int label) {
            if (settled.putIfAbsent(Joint.of(cell, side), label) == null
                    && label != TileLabels.get(tiler.labelsOf(tiles.at(cell)), side)) {
                Stream.of(cell.plus(side.dx(), 0, 0), cell.plus(0, side.dy(), 0), cell.step(side))
                        .filter(seen::add)
                        .forEach(waiting::add);
            }
        }
    }

    private static double roll(CellPos cell) {
        return new SplittableRandom(((long) cell.x() << Integer.SIZE) + cell.y()).nextDouble();
    }
}
