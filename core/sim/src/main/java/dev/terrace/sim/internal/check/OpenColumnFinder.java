package dev.terrace.sim.internal.check;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Finds the open columns between two linked levels, one of which is private or forbids flight. A cell outside the upper
 * level closes no boundary, so this also finds where a level juts out from under its roof.
 */
final class OpenColumnFinder {
    private final StoredCells cells;
    private final Level lower;
    private final Level upper;
    private final Consumer<Finding> findings;
    private int areas;

    OpenColumnFinder(StoredCells cells, Level lower, Level upper, Consumer<Finding> findings) {
        this.cells = cells;
        this.lower = lower;
        this.upper = upper;
        this.findings = findings;
    }

    void report() {
        if (!isGuarded(lower, upper) && !isGuarded(upper, lower)) {
            return;
        }
        Stream.of(lower, upper)
                .flatMap(this::chunksOf)
                .map(pos -> new ChunkPos(pos.x(), pos.y(), upper.z()))
                .distinct()
                .sorted(Comparator.comparingInt(ChunkPos::y).thenComparingInt(ChunkPos::x))
                .forEach(this::reportIn);
        if (areas > SimLimits.MAX_LISTED_OPENINGS) {
            add(
                    "level " + upper.z(),
                    cells.spawnOn(upper.z()),
                    "open areas that are not listed: " + (areas - SimLimits.MAX_LISTED_OPENINGS));
        }
    }

    /**
     * The chunks of a level that are worth checking. Where no chunk is stored, the level is uniformly air or its fill
     * tile, so a sample is enough: its corners if it has bounds, and otherwise the chunk of the spawn.
     */
    private Stream<ChunkPos> chunksOf(Level level) {
        Stream<ChunkPos> stored = cells.source().chunkPositions(level.z()).stream();
        if (level.extent() instanceof Extent.Bounded bounded) {
            CellBox box = bounded.box();
            return Stream.concat(
                    stored,
                    Stream.of(box.minX(), box.maxX())
                            .flatMap(x ->
                                    Stream.of(box.minY(), box.maxY()).map(y -> ChunkPos.containing(x, y, level.z()))));
        }
        return Stream.concat(stored, Stream.of(cells.map().spawn().chunk()));
    }

    /**
     * Whether a level forbids something that its neighbour allows. A private level always does, because an actor is
     * admitted to one level at a time.
     */
    private static boolean isGuarded(Level level, Level neighbour) {
        return level.policy().admittedOnly()
                || (level.policy().noFlight() && !neighbour.policy().noFlight());
    }

    private void reportIn(ChunkPos pos) {
        ChunkTraits above = cells.chunk(pos);
        ChunkTraits below = cells.chunk(new ChunkPos(pos.x(), pos.y(), lower.z()));
        BitSet intoLower = new BitSet();
        BitSet open = new BitSet();
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            if (!CellFlags.closesBoundary(above.flags(cell))) {
                intoLower.set(cell, isGuarded(lower, upper) && CellFlags.isPassable(below.flags(cell)));
                open.set(cell, isGuarded(upper, lower) && CellFlags.isPassable(above.flags(cell)));
            }
        }
        open.or(intoLower);
        for (int first = open.nextSetBit(0); first >= 0; first = open.nextSetBit(first)) {
            int columns = takeArea(open, first);
            if (++areas <= SimLimits.MAX_LISTED_OPENINGS) {
                add(
                        "cell " + pos.cell(first),
                        pos.cell(first),
                        describe(intoLower.get(first) ? lower : upper, columns));
            }
        }
    }

    /** Clears the bits of the connected area around a cell, and returns how many there were. */
    private static int takeArea(BitSet open, int first) {
        IntArrayList area = IntArrayList.of(first);
        open.clear(first);
        for (int i = 0; i < area.size(); i++) {
            for (Direction way : Direction.ALL) {
                int x = area.getInt(i) % ChunkPos.SIDE_CELLS + way.dx();
                int y = area.getInt(i) / ChunkPos.SIDE_CELLS + way.dy();
                if (Math.min(x, y) >= 0 && Math.max(x, y) < ChunkPos.SIDE_CELLS && open.get(ChunkPos.cellIndex(x, y))) {
                    open.clear(ChunkPos.cellIndex(x, y));
                    area.add(ChunkPos.cellIndex(x, y));
                }
            }
        }
        return area.size();
    }

    private static String describe(Level guarded, int columns) {
        return "an open column leads into " + (guarded.policy().admittedOnly() ? "private" : "no-flight") + " level "
                + guarded.z() + (columns > 1 ? ", with " + (columns - 1) + " more beside it" : "");
    }

    private void add(String place, CellPos at, String problem) {
        findings.accept(new Finding(Finding.Kind.OPEN_COLUMN, cells.map().name(), place, at, problem));
    }
}
