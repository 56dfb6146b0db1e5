package dev.terrace.editor.internal.paint;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A block of tiles, from the palette or from the map. Where it has no piece, it leaves the map as it is.
 *
 * @param contents the objects that were copied with the tiles, or null if none were
 */
public record Stamp(
        int widthCells,
        int heightCells,
        List<Piece> pieces,
        @Nullable Contents contents) implements Paint {
    /** Objects as they stood in a box of a map, and how the stamp has been flipped since. */
    public record Contents(String map, CellBox box, List<MapObject> objects, Flips flips) {}

    /** One cell of a stamp. A null {@code layerId} means whichever layer is being painted. */
    public record Piece(int x, int y, @Nullable Integer layerId, TileStack stack) {}

    public Stamp {
        pieces = List.copyOf(pieces);
    }

    public Stamp(int widthCells, int heightCells, List<Piece> pieces) {
        this(widthCells, heightCells, pieces, null);
    }

    public static Stamp of(String type) {
        return new Stamp(1, 1, List.of(new Piece(0, 0, null, TileStack.of(type))));
    }

    /**
     * Copies a box of the map. A copy of one layer can be painted on any layer, while a copy of several keeps each
     * piece on its own.
     */
    public static Stamp copyOf(CellBox box, int z, List<Integer> layerIds, WorkingMap map) {
        List<Piece> pieces = new ArrayList<>();
        for (CellPos cell : CellShapes.box(box, z)) {
            for (int layerId : layerIds) {
                TileStack stack = map.at(new LayerCell(cell, layerId));
                if (stack != null && !stack.isEmpty()) {
                    pieces.add(new Piece(
                            cell.x() - box.minX(),
                            cell.y() - box.minY(),
                            layerIds.size() == 1 ? null : layerId,
                            stack));
                }
            }
        }
        return new Stamp((int) box.widthCells(), (int) box.heightCells(), pieces);
    }

    public Stamp with(Contents objects) {
        return new Stamp(widthCells, heightCells, pieces, objects);
    }

    /** Its top left cell when it is centred on a cell. */
    public CellPos cornerAround(CellPos centre) {
        return centre.plus(-(widthCells / 2), -(heightCells / 2), 0);
    }

    /** The topmost tile of each piece. */
    public List<Tile> topTiles() {
        return pieces.stream()
                .map(piece -> piece.stack().tiles())
                .map(tiles -> tiles.get(tiles.size() - 1))
                .toList();
    }

    /** Repeats the stamp over an area as a pattern. */
    @Override
    public Map<LayerCell, TileStack> cover(
            Collection<CellPos> area, CellPos origin, int layerId, Function<LayerCell, TileStack> now) {
        Map<Integer, List<Piece>> byPlace =
                pieces.stream().collect(Collectors.groupingBy(piece -> piece.y() * widthCells + piece.x()));
        Map<LayerCell, TileStack> cells = new LinkedHashMap<>();
        for (CellPos cell : area) {
            int place = Math.floorMod(cell.y() - origin.y(), heightCells) * widthCells
                    + Math.floorMod(cell.x() - origin.x(), widthCells);
            byPlace.getOrDefault(place, List.of()).forEach(piece -> lay(piece, cell, layerId, cells));
        }
        return cells;
    }

    /** Paints the whole stamp, centred on each cell of the path in turn. */
    @Override
    public Map<LayerCell, TileStack> trace(List<CellPos> path, int layerId, Function<LayerCell, TileStack> now) {
        Map<LayerCell, TileStack> cells = new LinkedHashMap<>();
        for (CellPos cell : path) {
            CellPos corner = cornerAround(cell);
            pieces.forEach(piece -> lay(piece, corner.plus(piece.x(), piece.y(), 0), layerId, cells));
            CellShapes.checkSize(cells.size());
        }
        return cells;
    }

    public Stamp flippedHorizontally() {
        return flipped(new Flips(Tile.FLIP_HORIZONTAL));
    }

    public Stamp flippedVertically() {
        return flipped(new Flips(Tile.FLIP_VERTICAL));
    }

    public Stamp turnedRight() {
        return flipped(new Flips(Tile.FLIP_DIAGONAL | Tile.FLIP_HORIZONTAL));
    }

    public Stamp turnedLeft() {
        return flipped(new Flips(Tile.FLIP_DIAGONAL | Tile.FLIP_VERTICAL));
    }

    private Stamp flipped(Flips by) {
        Point size = Point.cornerOf(widthCells, heightCells);
        return new Stamp(
                by.swapsAxes() ? heightCells : widthCells,
                by.swapsAxes() ? widthCells : heightCells,
                pieces.stream()
                        .map(piece -> {
                            CellPos to = by.apply(Point.centreOf(piece.x(), piece.y()), size)
                                    .cell(0);
                            List<Tile> tiles = piece.stack().tiles().stream()
                                    .map(by::apply)
                                    .toList();
                            return new Piece(to.x(), to.y(), piece.layerId(), new TileStack(tiles));
                        })
                        .toList(),
                contents == null
                        ? null
                        : new Contents(contents.map(), contents.box(), contents.objects(), by.after(contents.flips())));
    }

    private static void lay(Piece piece, CellPos cell, int layerId, Map<LayerCell, TileStack> cells) {
        cells.put(new LayerCell(cell, Objects.requireNonNullElse(piece.layerId(), layerId)), piece.stack());
    }
}
