package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.cells.StackGrid;
import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.formats.internal.tiled.play.LayerTiles;
import dev.terrace.formats.internal.tiled.play.LevelRules;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.List;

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
            int alpha,
            LayerTiles tiles) {
        boolean isPlain() {
            return positioned.isAtOrigin() && offsetXPx == 0 && offsetYPx == 0 && alpha == Tile.FULL_ALPHA;
        }
    }

    /** A tile cannot be drawn much farther from its cell. */
    private static final int MAX_SHIFT_PX = 30_000;

    private final Layer bare;
    private final LayerMeaning meaning;
    private final List<LayerImage> images = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();

    LayerBuilder(Layer bare, LayerMeaning meaning) {
        this.meaning = meaning;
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
    boolean isLike(Layer other, LayerMeaning otherMeaning) {
        return meaning.equals(otherMeaning) && bare.equals(TiledLevelBuilder.withId(other, bare.id()));
    }

    boolean hasTiles() {
        return !pieces.isEmpty();
    }

    /** Whether it has tiles that are meant to be stood on. */
    boolean hasGround() {
        return !bare.solid()
                && !meaning.blocks()
                && !meaning.marksPlaces()
                && pieces.stream().anyMatch(piece -> !piece.tiles().allSolid());
    }

    /** Whether it shows a picture of a whole map of this size, which then stands for its ground. */
    boolean showsWholeMap(long widthPx, long heightPx) {
        return bare.visible()
                && !bare.solid()
                && bare.depth() == Layer.Depth.BELOW_ACTORS
                && bare.style().parallax().scrollsWithMap()
                && images.stream().anyMatch(image -> image.widthPx() >= widthPx && image.heightPx() >= heightPx);
    }

    /** Its offset in whole pixels, or zero if its tiles cannot count in the cells where they are drawn. */
    Point shiftPx() {
        Layer.Style style = bare.style();
        boolean fixed = meaning.exact()
                || !style.parallax().scrollsWithMap()
                || Math.max(Math.abs(style.offsetXPx()), Math.abs(style.offsetYPx())) > MAX_SHIFT_PX;
        return fixed ? Point.ZERO : new Point(Math.round(style.offsetXPx()), Math.round(style.offsetYPx()));
    }

    boolean bearsOnRules() {
        return pieces.stream().anyMatch(piece -> piece.tiles().bearOnRules());
    }

    void add(LayerImage image) {
        images.add(image);
    }

    void add(Piece piece) {
        if (!piece.gids().chunkKeys().isEmpty()) {
            pieces.add(piece);
        }
    }

    /**
     * Merges the pieces into the layer's cells. Where pieces overlap, the later one's tile lies on top.
     *
     * @param shiftPx an offset of the layer by which tiles move to the cells where they are drawn. Each gets an offset
     *     of its own that leaves its picture in place.
     */
    LevelRules.Part part(CellStore store, Point shiftPx) {
        List<LayerTiles> tiles = pieces.stream().map(Piece::tiles).toList();
        if (pieces.size() == 1 && pieces.get(0).isPlain() && shiftPx.equals(Point.ZERO)) {
            return new LevelRules.Part(bare, meaning, cellsOf(pieces.get(0)), tiles);
        }
        StackGrid merged = new StackGrid(store);
        pieces.forEach(piece ->
                piece.source().withLocation(() -> merge(piece, (int) shiftPx.x(), (int) shiftPx.y(), merged)));
        return new LevelRules.Part(bare, meaning, new LayerCells(bare.id(), merged.grid(), merged::stack), tiles);
    }

    /** A piece's cells as they are in its source. */
    LayerCells cellsOf(Piece piece) {
        return new LayerCells(bare.id(), piece.gids(), gid -> piece.table().stack(gid, piece.source()));
    }

    private StackGrid merge(Piece piece, int shiftXPx, int shiftYPx, StackGrid merged) {
        PositionedMap positioned = piece.positioned();
        PositionedMap shown = positioned.moved(shiftXPx, shiftYPx);
        cellsOf(piece).forEachTile((own, tile) -> {
            CellPos cell = shown.cellUnder(own.x(), own.y(), 0);
            int offsetXPx = piece.offsetXPx() + positioned.offsetXPx(own.x(), own.y(), cell);
            int offsetYPx = piece.offsetYPx() + positioned.offsetYPx(own.x(), own.y(), cell);
            merged.add(cell.x(), cell.y(), new Tile(tile.type(), tile.flips(), offsetXPx, offsetYPx, piece.alpha()));
        });
        return merged;
    }
}
