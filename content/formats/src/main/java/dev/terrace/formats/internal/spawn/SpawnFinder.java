package dev.terrace.formats.internal.spawn;

import dev.terrace.world.map.Placement;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds places where a new player can stand, from the chunks that an import has written. */
public final class SpawnFinder {
    /** How far from the middle of a spawn object to search for a free cell. */
    private static final int SEARCH_RADIUS_CELLS = 16;

    private final Map<Integer, WalkableCells> levels =
            new TreeMap<>(Comparator.<Integer>comparingInt(Math::abs).thenComparingInt(z -> -z));

    public WalkableCells level(int z) {
        return levels.computeIfAbsent(z, WalkableCells::new);
    }

    /** The cell under an object that is nearest to its middle and can be stood on, or null. */
    public @Nullable CellPos under(Placement placement) {
        CellBox box = placement.cells();
        WalkableCells walkable = level(placement.z());
        int midX = (box.minX() + box.maxX() + 1) >> 1;
        int midY = (box.minY() + box.maxY() + 1) >> 1;
        CellPos best = null;
        int least = Integer.MAX_VALUE;
        for (int dy = -SEARCH_RADIUS_CELLS; dy <= SEARCH_RADIUS_CELLS; dy++) {
            for (int dx = -SEARCH_RADIUS_CELLS; dx <= SEARCH_RADIUS_CELLS; dx++) {
                int squared = dx * dx + dy * dy;
                if (squared < least && box.contains(midX + dx, midY + dy) && walkable.isFree(midX + dx, midY + dy)) {
                    least = squared;
                    best = new CellPos(midX + dx, midY + dy, placement.z());
                }
            }
        }
        return best;
    }

    public boolean isFree(CellPos cell) {
        return level(cell.z()).isFree(cell.x(), cell.y());
    }

    public long walkableCells() {
        return levels.values().stream().mapToLong(WalkableCells::count).sum();
    }

    public long solidCells() {
        return levels.values().stream().mapToLong(WalkableCells::solidCount).sum();
    }

    /**
     * A cell well inside the main walkable area of the level nearest to 0 that has one, or null. That is the largest
     * area, unless it has none of the exits and one that has is not far smaller.
     */
    public @Nullable CellPos inMainArea(List<Placement> exits) {
        return levels.values().stream()
                .map(level -> level.middleOfMainArea(exits))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
