package dev.terrace.generate.internal.scenery;

import dev.terrace.generate.internal.island.Island;
import dev.terrace.generate.internal.random.Noise;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A city of any size as a grid of streets, with a square in the middle lot and a house in each other. */
final class Town implements Land {
    /** The least distance from one street to the next. It leaves room for the largest house and its eaves. */
    private static final int LOT_CELLS = 9;

    /** The side of the smallest lot, including its streets, that has room to walk round a fountain. */
    private static final int FOUNTAIN_LOT_CELLS = 7;

    private static final List<String> GARDEN = List.of("blooms", "blooms-1", "blooms-2", "blooms-3");

    /** Streets that cross one axis, evenly spaced, with one at each end. */
    private record Streets(int first, int span, int lots) {
        static Streets of(int min, int max) {
            return new Streets(min, max - min, Math.max(1, (max - min) / LOT_CELLS));
        }

        int before(int lot) {
            return first + lot * span / lots;
        }

        /** The lot that begins at or before a cell, or the nearest. */
        int lotAt(int cell) {
            return span == 0 ? 0 : Math.max(0, Math.min(lots - 1, ((cell - first + 1) * lots - 1) / span));
        }

        int distance(int cell) {
            int lot = lotAt(cell);
            return Math.min(cell - before(lot), before(lot + 1) - cell);
        }

        int middleOf(int lot) {
            return (before(lot) + before(lot + 1)) / 2;
        }
    }

    private final CellBox city;
    private final Land around;
    private final Houses houses;
    private final Noise noise;
    private final Streets across;
    private final Streets down;
    private final CellPos centre;
    private final boolean hasFountain;

    Town(Island island, Land around, Houses houses) {
        this.city = island.city();
        this.around = around;
        this.houses = houses;
        noise = new Noise(island.spec().seed()).split("town");
        across = Streets.of(city.minX(), city.maxX());
        down = Streets.of(city.minY(), city.maxY());
        centre = new CellPos(across.middleOf(across.lots() / 2), down.middleOf(down.lots() / 2), 0);
        hasFountain = Math.min(city.widthCells(), city.heightCells()) >= FOUNTAIN_LOT_CELLS;
    }

    /** A free cell in the square. */
    CellPos spawn() {
        return centre.plus(0, hasFountain ? 2 : 0, 0);
    }

    @Override
    public GroundType groundAt(int x, int y) {
        if (!city.contains(x, y)) {
            return around.groundAt(x, y);
        }
        if (isSquare(across.lotAt(x), down.lotAt(y))) {
            boolean central = Math.max(Math.abs(x - centre.x()), Math.abs(y - centre.y())) <= 1;
            return hasFountain && central ? GroundType.PAVING : GroundType.COBBLE;
        }
        return across.distance(x) == 0 || down.distance(y) == 0 || !hasHouses() ? GroundType.COBBLE : GroundType.GRASS;
    }

    @Override
    public @Nullable String thingAt(int x, int y, GroundType ground) {
        if (!city.contains(x, y)) {
            return around.thingAt(x, y, ground);
        }
        if (hasFountain && isSquare(across.lotAt(x), down.lotAt(y))) {
            boolean corner = across.distance(x) == 1 && down.distance(y) == 1;
            return corner ? "lamp" : x == centre.x() && y == centre.y() ? "fountain" : null;
        }
        return ground == GroundType.GRASS && noise.at(x, y) < 0.12 && !isBuiltOn(x, y)
                ? noise.pick(y, x, GARDEN)
                : null;
    }

    @Override
    public @Nullable String detailAt(int x, int y, GroundType ground) {
        return city.contains(x, y) ? null : around.detailAt(x, y, ground);
    }

    /** The parts of houses that lie in a chunk. */
    List<CellChange> housesIn(ChunkPos pos) {
        List<CellChange> parts = new ArrayList<>();
        CellBox near = new CellBox(
                pos.minCellX() - 1,
                pos.minCellY() - 1,
                pos.minCellX() + ChunkPos.SIDE_CELLS,
                pos.minCellY() + ChunkPos.SIDE_CELLS);
        if (hasHouses() && city.intersects(near)) {
            for (int row = down.lotAt(near.minY()); row <= down.lotAt(near.maxY()); row++) {
                for (int column = across.lotAt(near.minX()); column <= across.lotAt(near.maxX()); column++) {
                    if (!isSquare(column, row)) {
                        addHouse(column, row, pos, parts);
                    }
                }
            }
        }
        return parts;
    }

    private void addHouse(int column, int row, ChunkPos pos, List<CellChange> parts) {
        CellBox site = siteOf(column, row);
        for (Edit.Cell cell : houses.pick(noise, column, row).cells()) {
            int x = site.minX() + cell.pos().x();
            int y = site.minY() + cell.pos().y();
            if (ChunkPos.keyContaining(x, y, cell.pos().z()) == pos.key()) {
                parts.add(new CellChange(cell.layerId(), ChunkPos.cellIndex(x, y), cell.stack()));
            }
        }
    }

    /**
     * The cells that a lot's house covers. It stands by the street to its south, since most plans have their door on
     * that side.
     */
    private CellBox siteOf(int column, int row) {
        CellBox footprint = houses.pick(noise, column, row).footprint();
        int x = across.middleOf(column) - footprint.maxX() / 2;
        int y = down.before(row + 1) - 2;
        return new CellBox(x, y - footprint.maxY(), x + footprint.maxX(), y);
    }

    private boolean isBuiltOn(int x, int y) {
        return siteOf(across.lotAt(x), down.lotAt(y)).contains(x, y);
    }

    private boolean isSquare(int column, int row) {
        return column == across.lots() / 2 && row == down.lots() / 2;
    }

    private boolean hasHouses() {
        return Math.min(across.span(), down.span()) >= LOT_CELLS;
    }
}
