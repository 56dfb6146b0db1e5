package dev.terrace.formats.internal.tiled;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.cells.StackGrid;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Builds one layer of a level. It can be made of several Tiled layers, if the source is a world or an export. */
final class LayerBuilder {
    /** The cells of one Tiled layer, with the offset and alpha to give to each of its tiles. */
    record Piece(
            TiledElement source,
            SourceGrid gids,
            GidTable table,
            PositionedMap positioned,
            int offsetXPx,
            int offsetYPx,
            int alpha) {
        boolean isPlain() {
            return positioned.isAtOrigin() && offsetXPx == 0 && offsetYPx == 0 && alpha == Tile.FULL_ALPHA;
        }
    }

    private final Layer bare;
    private final List<LayerImage> images = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();

    LayerBuilder(Layer bare) {
        this.bare = bare;
    }

    /** The layer without its images. */
    Layer bare() {
        return bare;
    }

    Layer layer() {
        return bare.withImages(images);
    }

    /** Whether another layer differs in nothing but its id. */
    boolean isLike(Layer other) {
        return bare.equals(
                new Layer(bare.id(), other.name(), other.visible(), other.solid(), other.depth(), other.style()));
    }

    boolean hasTiles() {
        return !pieces.isEmpty();
    }

    void add(LayerImage image) {
        images.add(image);
    }

    void add(Piece piece) {
        if (!piece.gids().chunkKeys().isEmpty()) {
            pieces.add(piece);
        }
    }

    /** Merges the pieces into the layer's cells. Where pieces overlap, the later one's tile lies on top. */
    LayerCells cells(CellStore store) {
        if (pieces.size() == 1 && pieces.get(0).isPlain()) {
            Piece only = pieces.get(0);
            return new LayerCells(bare.id(), only.gids(), gid -> only.table().stack(gid, only.source()));
        }
        StackGrid merged = new StackGrid(store);
        pieces.forEach(piece -> piece.source().withLocation(() -> merge(piece, merged)));
        return new LayerCells(bare.id(), merged.grid(), merged::stack);
    }

    private static StackGrid merge(Piece piece, StackGrid merged) {
        PositionedMap positioned = piece.positioned();
        Int2ObjectOpenHashMap<TileStack> stacks = new Int2ObjectOpenHashMap<>();
        IntFunction<TileStack> meaning = gid -> piece.table().stack(gid, piece.source());
        for (ChunkPos pos : piece.gids().chunkPositions(0)) {
            int[] gids = requireNonNull(piece.gids().chunk(pos.key())).clone();
            for (int index = 0; index < ChunkPos.CELLS; index++) {
                for (Tile tile : stacks.computeIfAbsent(gids[index], meaning).tiles()) {
                    CellPos own = pos.cell(index);
                    CellPos cell = positioned.cellUnder(own.x(), own.y(), 0);
                    int offsetXPx = piece.offsetXPx() + positioned.offsetXPx(own.x(), own.y(), cell);
                    int offsetYPx = piece.offsetYPx() + positioned.offsetYPx(own.x(), own.y(), cell);
                    merged.add(
                            cell.x(),
                            cell.y(),
                            new Tile(tile.type(), tile.flips(), offsetXPx, offsetYPx, piece.alpha()));
                }
            }
        }
        return merged;
    }
}
