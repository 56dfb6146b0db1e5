package dev.terrace.editor.internal.ui.canvas;

import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.EdgeFlags;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Edges;
import java.util.List;
import java.util.Set;

/** The grids, a level's bounds, and the overlays that show what cells mean to the rules. */
final class GridOverlay {
    private static final int LEAST_GRID_SPACING = 10;
    private static final int OVERLAY_ALPHA = 0x58;

    private final EditorState state;
    private final KnownMap known;
    private final OverlayPainter overlay;
    private final Set<ViewOption> options;

    GridOverlay(Editor editor, OverlayPainter overlay, Set<ViewOption> options) {
        this.overlay = overlay;
        this.options = options;
        state = editor.state();
        known = editor.client().map();
    }

    void draw() {
        Level level = state.level();
        int z = level.z();
        shade(
                ViewOption.FLOORS,
                Theme.GREEN,
                (x, y) -> (known.flags(x, y, z) & (CellFlags.FLOOR | CellFlags.SOLID)) == CellFlags.FLOOR);
        shade(ViewOption.SOLID_CELLS, 0xFFFF2A2A, (x, y) -> (known.flags(x, y, z) & CellFlags.SOLID) != 0);
        if (isLinkedAbove(z)) {
            shade(ViewOption.FLIGHT_COLUMNS, Theme.SKY, (x, y) -> isOpenAbove(x, y, z));
        }
        if (isLinkedAbove(z - 1)) {
            shade(ViewOption.FLIGHT_COLUMNS, Theme.VIOLET, (x, y) -> isOpenAbove(x, y, z - 1));
        }
        if (!overlay.isZigzag()) {
            grid(ViewOption.TILE_GRID, Point.SUBUNITS_PER_CELL, 1, 0x30586070);
        }
        drawClosedSides(z);
        grid(ViewOption.WALL_GRID, WallGrid.of(level).sideSubunits(), 1.5f, Theme.withAlpha(Theme.GOLD, 0xA0));
        grid(
                ViewOption.CHUNK_GRID,
                (long) Point.SUBUNITS_PER_CELL * ChunkPos.SIDE_CELLS,
                2,
                Theme.withAlpha(Theme.SKY, 0xC0));
        if (level.extent() instanceof Extent.Bounded bounded) {
            overlay.outline(bounded.box(), Theme.QUIET);
        }
    }

    /** A fence is a red line. A side that is closed one way is gold, with a tick that points the way that is open. */
    private void drawClosedSides(int z) {
        if (!(options.contains(ViewOption.TILE_GRID) || options.contains(ViewOption.SOLID_CELLS))
                || overlay.cellSize() < LEAST_GRID_SPACING) {
            return;
        }
        CellBox view = state.view();
        for (int y = view.minY(); y <= view.maxY(); y++) {
            for (int x = view.minX(); x <= view.maxX(); x++) {
                int flags = known.flags(x, y, z);
                if ((flags & EdgeFlags.ALL) != 0) {
                    drawClosedSides(Point.centreOf(x, y), EdgeFlags.toEdges(flags));
                }
            }
        }
    }

    private void drawClosedSides(Point middle, Edges edges) {
        long reach = Point.SUBUNITS_PER_CELL * 7L / 16;
        for (Direction side : Edges.SIDES) {
            boolean noEntry = edges.noEntry().contains(side);
            boolean noExit = edges.noExit().contains(side);
            if (noEntry || noExit) {
                int argb = noEntry && noExit ? Theme.RED : Theme.GOLD;
                Point onSide = middle.plus(new Point(side.dx() * reach, side.dy() * reach));
                overlay.outline(
                        List.of(
                                onSide.plus(new Point(side.dy() * reach, side.dx() * reach)),
                                onSide.plus(new Point(-side.dy() * reach, -side.dx() * reach))),
                        argb);
                if (noEntry != noExit) {
                    long length = (noEntry ? reach : -reach) / 2;
                    overlay.outline(
                            List.of(onSide, onSide.plus(new Point(side.dx() * length, side.dy() * length))), argb);
                }
            }
        }
    }

    private boolean isLinkedAbove(int z) {
        Level lower = state.map().level(z);
        Level upper = state.map().level(z + 1);
        return lower != null && upper != null && lower.linksUp() && upper.linksDown();
    }

    private boolean isOpenAbove(int x, int y, int z) {
        int above = known.flags(x, y, z + 1);
        return CellFlags.isPassable(known.flags(x, y, z))
                && CellFlags.isPassable(above)
                && !CellFlags.closesBoundary(above);
    }

    private interface CellTest {
        boolean holds(int x, int y);
    }

    /** Tints the cells in view that pass a test, drawing each run along a row as one box. */
    private void shade(ViewOption option, int argb, CellTest test) {
        CellBox view = state.view();
        for (int y = view.minY(); y <= view.maxY() && options.contains(option); y++) {
            int start = view.minX();
            for (int x = start; x <= view.maxX() + 1; x++) {
                if (x > view.maxX() || !test.holds(x, y)) {
                    if (x > start) {
                        overlay.fill(new CellBox(start, y, x - 1, y), Theme.withAlpha(argb, OVERLAY_ALPHA));
                    }
                    start = x + 1;
                }
            }
        }
    }

    private void grid(ViewOption option, long spacing, float thickness, int argb) {
        if (!options.contains(option)
                || overlay.cellSize() * (double) spacing / Point.SUBUNITS_PER_CELL < LEAST_GRID_SPACING) {
            return;
        }
        CellBox view = state.view().grownBy(1);
        Point min = Point.cornerOf(view.minX(), view.minY());
        Point max = Point.cornerOf(view.maxX() + 1, view.maxY() + 1);
        for (long x = Math.floorDiv(min.x(), spacing) * spacing; x <= max.x(); x += spacing) {
            overlay.line(new Point(x, min.y()), new Point(x, max.y()), thickness, argb);
        }
        for (long y = Math.floorDiv(min.y(), spacing) * spacing; y <= max.y(); y += spacing) {
            overlay.line(new Point(min.x(), y), new Point(max.x(), y), thickness, argb);
        }
    }
}
