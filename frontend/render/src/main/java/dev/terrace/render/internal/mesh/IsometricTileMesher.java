package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.DrawBand;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileType;
import java.util.List;

/** Meshes one chunk's tiles for the isometric view: floors lie, upright things stand, and solid cells are blocks. */
final class IsometricTileMesher {
    /**
     * The height of a low block. It is too low to hide the feet of an actor in the cell behind, so low blocks need not
     * be sorted with actors.
     */
    private static final int LOW_BLOCK_PX = 8;

    private static final int LAST = ChunkPos.SIDE_CELLS - 1;

    private final TileQuads quads;
    private final List<ResolvedLayer> layers;
    private final BlockOcclusion here;
    private final BlockOcclusion east;
    private final BlockOcclusion south;
    private final BlockOcclusion above;

    IsometricTileMesher(TileQuads quads, ChunkPos pos, Chunk chunk, Level level, MeshContext around, MeshStyle style) {
        this.quads = quads;
        this.layers = ResolvedLayer.of(pos, chunk, level, around.types(), style);
        this.here = new BlockOcclusion(chunk, level, layers);
        this.east = occlusionAt(around, style, pos.x() + 1, pos.y(), pos.z());
        this.south = occlusionAt(around, style, pos.x(), pos.y() + 1, pos.z());
        this.above = occlusionAt(around, style, pos.x(), pos.y(), pos.z() + 1);
    }

    void mesh() {
        layers.forEach(layer -> quads.passOf(layer.layer(), layer.slot()));
        // Going column by column visits each diagonal, which is a row on the screen, from left to right.
        for (int x = 0; x <= LAST; x++) {
            for (int y = 0; y <= LAST; y++) {
                meshCell(x, y);
            }
        }
    }

    private void meshCell(int x, int y) {
        quads.setCell(x, y);
        int cell = ChunkPos.cellIndex(x, y);
        ResolvedTile block = here.block(cell);
        ResolvedTile low = here.lowBlock(cell);
        if (low != null) {
            lowSide(low, TileQuads.Face.SOUTH, x, y);
            lowSide(low, TileQuads.Face.EAST, x, y);
        }
        boolean buried = block != null && block.type().traits().opaque();
        DrawBand band = low == null ? DrawBand.GROUND : DrawBand.LOW_TOPS;
        for (ResolvedLayer layer : layers) {
            for (ResolvedTile tile : layer.at(cell)) {
                if (tile.form() == TileType.Form.BLOCK) {
                    buried = false;
                    band = above.covers(cell, tile) ? DrawBand.COVERED_TOPS : DrawBand.TOPS;
                    block(tile, band, layer.slot(), x, y);
                } else if (tile.form() == TileType.Form.UPRIGHT) {
                    stand(tile, x, y, layer.slot());
                } else if (!buried) {
                    quads.lay(tile, x, y, heightPx(band), quads.key(band, layer.slot(), x, y));
                }
            }
        }
    }

    private int heightPx(DrawBand band) {
        return switch (band) {
            case TOPS, COVERED_TOPS -> quads.projection().liftPx();
            case LOW_TOPS -> LOW_BLOCK_PX;
            default -> 0;
        };
    }

    /**
     * Adds an upright tile. Map editors build one tall picture from strips that are each a cell wide, and billboards
     * would pull those apart, so they become panels.
     */
    private void stand(ResolvedTile tile, int x, int y, int rank) {
        if (tile.type().form() == TileType.Form.AUTO
                && tile.widthPx() == quads.projection().cell().widthPx()) {
            quads.panel(tile, x, y, 0, rank);
        } else {
            quads.billboard(tile, x, y, 0, rank);
        }
    }

    private void block(ResolvedTile tile, DrawBand topBand, int slot, int x, int y) {
        side(tile, TileQuads.Face.SOUTH, x, y);
        side(tile, TileQuads.Face.EAST, x, y);
        quads.top(tile, x, y, quads.key(topBand, slot, x, y));
        if (topBand == DrawBand.COVERED_TOPS) {
            quads.cap(x, y);
        }
    }

    private void side(ResolvedTile tile, TileQuads.Face face, int x, int y) {
        if (!tile.isHiddenBy(beyond(face, x, y).block(cellBeyond(face, x, y)))) {
            quads.side(tile, face, x, y, quads.projection().liftPx(), quads.key(DrawBand.ACTORS, 0, x, y));
        }
    }

    private void lowSide(ResolvedTile tile, TileQuads.Face face, int x, int y) {
        BlockOcclusion next = beyond(face, x, y);
        int cell = cellBeyond(face, x, y);
        if (next.lowBlock(cell) == null && !tile.isHiddenBy(next.block(cell))) {
            quads.side(tile, face, x, y, LOW_BLOCK_PX, quads.key(DrawBand.LOW_SIDES, 0, x, y));
        }
    }

    private BlockOcclusion beyond(TileQuads.Face face, int x, int y) {
        return x + face.dx > LAST ? east : y + face.dy > LAST ? south : here;
    }

    private static int cellBeyond(TileQuads.Face face, int x, int y) {
        return ChunkPos.cellIndex(x + face.dx, y + face.dy);
    }

    private static BlockOcclusion occlusionAt(MeshContext around, MeshStyle style, int chunkX, int chunkY, int z) {
        Level level = around.level(z);
        Chunk chunk = level == null || Math.max(chunkX, chunkY) > ChunkPos.MAX ? null : around.chunk(chunkX, chunkY, z);
        return level == null || chunk == null
                ? BlockOcclusion.UNKNOWN
                : new BlockOcclusion(
                        chunk,
                        level,
                        ResolvedLayer.of(new ChunkPos(chunkX, chunkY, z), chunk, level, around.types(), style));
    }
}
