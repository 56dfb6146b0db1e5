package dev.terrace.editor.internal.paint;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lists the cells of lines, boxes and flood fills. A line or box that is too large for a stroke throws a
 * {@link TerraceException}.
 */
public final class CellShapes {
    private static final List<Direction> SIDES = List.of(Direction.N, Direction.E, Direction.S, Direction.W);

    private CellShapes() {}

    public static CellBox between(CellPos a, CellPos b) {
        return new CellBox(
                Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.max(a.x(), b.x()), Math.max(a.y(), b.y()));
    }

    /** The cells of a line, including both ends. With {@code sideToSide} the line takes no diagonal step. */
    public static List<CellPos> line(CellPos from, CellPos to, boolean sideToSide) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int steps = Math.max(Math.abs(dx), Math.abs(dy));
        checkSize(steps);
        List<CellPos> cells = new ArrayList<>(List.of(from));
        for (int i = 1; i <= steps; i++) {
            CellPos last = cells.get(cells.size() - 1);
            CellPos next =
                    from.plus((int) Math.round((double) dx * i / steps), (int) Math.round((double) dy * i / steps), 0);
            if (sideToSide && next.x() != last.x() && next.y() != last.y()) {
                cells.add(new CellPos(next.x(), last.y(), from.z()));
            }
            cells.add(next);
        }
        return cells;
    }

    public static List<CellPos> box(CellBox box, int z) {
        checkSize(box.widthCells() * box.heightCells());
        List<CellPos> cells = new ArrayList<>();
        for (int y = box.minY(); y <= box.maxY(); y++) {
            for (int x = box.minX(); x <= box.maxX(); x++) {
                cells.add(new CellPos(x, y, z));
            }
        }
        return cells;
    }

    public static List<CellPos> rim(CellBox box, int z) {
        return Stream.of(
                        new CellBox(box.minX(), box.minY(), box.maxX(), box.minY()),
                        new CellBox(box.minX(), box.maxY(), box.maxX(), box.maxY()),
                        new CellBox(box.minX(), box.minY(), box.minX(), box.maxY()),
                        new CellBox(box.maxX(), box.minY(), box.maxX(), box.maxY()))
                .flatMap(side -> box(side, z).stream())
                .distinct()
                .toList();
    }

    /**
     * The cells that pass a test and are connected to the start by their sides, nearest first, and no more than
     * {@code most}.
     */
    public static List<CellPos> flood(CellPos start, Predicate<CellPos> belongs, int most) {
        List<CellPos> cells = new ArrayList<>(Stream.of(start).filter(belongs).toList());
        LongSet seen = new LongOpenHashSet(LongSet.of(keyOf(start.x(), start.y())));
        for (int i = 0; i < cells.size(); i++) {
            for (Direction side : SIDES) {
                int x = cells.get(i).x() + side.dx();
                int y = cells.get(i).y() + side.dy();
                if (cells.size() < most
                        && Math.max(Math.abs(x), Math.abs(y)) <= WorldLimits.MAX_COORDINATE_CELLS
                        && seen.add(keyOf(x, y))
                        && belongs.test(new CellPos(x, y, start.z()))) {
                    cells.add(new CellPos(x, y, start.z()));
                }
            }
        }
        return cells;
    }

    static void checkSize(long cells) {
        WorldLimits.checkRange("the number of cells in a stroke", cells, 0, EditorLimits.MAX_STROKE_CELLS);
    }

    private static long keyOf(int x, int y) {
        return (long) y << Integer.SIZE | Integer.toUnsignedLong(x);
    }
}
