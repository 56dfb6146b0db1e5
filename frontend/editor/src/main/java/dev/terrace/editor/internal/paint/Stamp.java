package dev.terrace.editor.internal.paint;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A block of tiles, from the palette or from the map. Where it has no piece, it leaves the map as it is. */
public record Stamp(int widthCells, int heightCells, List<Piece> pieces) implements Paint {
    /** One cell of a stamp. A null {@code layerId} means whichever layer is being painted. */
    public record Piece(int x, int y, @Nullable Integer layerId, TileStack stack) {}

    public Stamp {
        pieces = List.copyOf(pieces);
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
            pieces.forEach(piece ->
                    lay(piece, cell.plus(piece.x() - widthCells / 2, piece.y() - heightCells / 2, 0), layerId, cells));
            CellShapes.checkSize(cells.size());
        }
        return cells;
    }

    public Stamp flippedHorizontally() {
        return new Stamp(
                widthCells,
                heightCells,
                moved(piece -> widthCells - 1 - piece.x(), Piece::y, flips -> flips ^ Tile.FLIP_HORIZONTAL));
    }

    public Stamp flippedVertically() {
        return new Stamp(
                widthCells,
                heightCells,
                moved(Piece::x, piece -> heightCells - 1 - piece.y(), flips -> flips ^ Tile.FLIP_VERTICAL));
    }

    public Stamp turnedRight() {
        return transposed().flippedHorizontally();
    }

    public Stamp turnedLeft() {
        return transposed().flippedVertically();
    }

    /**
     * Swaps x and y. A tile's diagonal flip is applied before its others, so adding one after them swaps its horizontal
     * and vertical flips.
     */
    private Stamp transposed() {
        int both = Tile.FLIP_HORIZONTAL | Tile.FLIP_VERTICAL;
        return new Stamp(
                heightCells,
                widthCells,
                moved(
                        Piece::y,
                        Piece::x,
                        flips -> flips ^ Tile.FLIP_DIAGONAL ^ (Integer.bitCount(flips & both) == 1 ? both : 0)));
    }

    private List<Piece> moved(ToIntFunction<Piece> x, ToIntFunction<Piece> y, IntUnaryOperator flip) {
        return pieces.stream()
                .map(piece -> new Piece(
                        x.applyAsInt(piece),
                        y.applyAsInt(piece),
                        piece.layerId(),
                        new TileStack(piece.stack().tiles().stream()
                                .map(tile -> new Tile(
                                        tile.type(),
                                        flip.applyAsInt(tile.flips()),
                                        tile.offsetXPx(),
                                        tile.offsetYPx(),
                                        tile.alpha()))
                                .toList())))
                .toList();
    }

    private static void lay(Piece piece, CellPos cell, int layerId, Map<LayerCell, TileStack> cells) {
        cells.put(new LayerCell(cell, Objects.requireNonNullElse(piece.layerId(), layerId)), piece.stack());
    }
}
