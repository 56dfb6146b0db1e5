package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.Band;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileType;
import java.util.List;

/** Meshes one chunk's tiles for the isometric view: floors lie, upright things stand, and solid cells are blocks. */
final class IsometricTiles {
    /** Low enough never to hide the feet of an actor in the cell behind, so low blocks need no sorting. */
    private static final int LOW_BLOCK_PX = 8;

    private static final int LAST = ChunkPos.SIDE_CELLS - 1;

    private final Shapes shapes;
    private final List<LayerLooks> layers;
    private final Relief here;
    private final Relief east;
    private final Relief south;
    private final Relief above;

    IsometricTiles(Shapes shapes, ChunkPos pos, Chunk chunk, Level level, Surroundings around, MeshStyle style) {
        this.shapes = shapes;
        this.layers = LayerLooks.of(pos, chunk, level, around.types(), style);
        this.here = new Relief(chunk, level, layers);
        this.east = reliefAt(around, style, pos.x() + 1, pos.y(), pos.z());
        this.south = reliefAt(around, style, pos.x(), pos.y() + 1, pos.z());
        this.above = reliefAt(around, style, pos.x(), pos.y(), pos.z() + 1);
    }

    void mesh() {
        layers.forEach(looks -> shapes.passOf(looks.layer(), looks.slot()));
        // By column, so that each diagonal comes from left to right.
        for (int x = 0; x <= LAST; x++) {
            for (int y = 0; y <= LAST; y++) {
                meshCell(x, y);
            }
        }
    }

    private void meshCell(int x, int y) {
        int cell = ChunkPos.cellIndex(x, y);
        Look block = here.block(cell);
        Look low = here.lowBlock(cell);
        if (low != null) {
            lowSide(low, Shapes.Face.SOUTH, x, y);
            lowSide(low, Shapes.Face.EAST, x, y);
        }
        boolean buried = block != null && block.type().traits().opaque();
        Band band = low == null ? Band.GROUND : Band.LOW_TOPS;
        for (LayerLooks layer : layers) {
            for (Look look : layer.at(cell)) {
                if (look.form() == TileType.Form.BLOCK) {
                    buried = false;
                    band = above.covers(cell, look) ? Band.COVERED_TOPS : Band.TOPS;
                    block(look, band, layer.slot(), x, y);
                } else if (look.form() == TileType.Form.UPRIGHT) {
                    stand(look, x, y, layer.slot());
                } else if (!buried) {
                    shapes.lay(look, x, y, heightPx(band), shapes.key(band, layer.slot(), x, y));
                }
            }
        }
    }

    private int heightPx(Band band) {
        return switch (band) {
            case TOPS, COVERED_TOPS -> shapes.projection().liftPx();
            case LOW_TOPS -> LOW_BLOCK_PX;
            default -> 0;
        };
    }

    /** Map editors make one tall picture out of strips, each a cell wide, which billboards would pull apart. */
    private void stand(Look look, int x, int y, int rank) {
        if (look.type().form() == TileType.Form.AUTO
                && look.widthPx() == shapes.projection().cell().widthPx()) {
            shapes.panel(look, x, y, 0, rank);
        } else {
            shapes.billboard(look, x, y, 0, rank);
        }
    }

    private void block(Look look, Band topBand, int slot, int x, int y) {
        side(look, Shapes.Face.SOUTH, x, y);
        side(look, Shapes.Face.EAST, x, y);
        shapes.top(look, x, y, shapes.key(topBand, slot, x, y));
    }

    private void side(Look look, Shapes.Face face, int x, int y) {
        if (!look.isHiddenBy(beyond(face, x, y).block(cellBeyond(face, x, y)))) {
            shapes.side(look, face, x, y, shapes.projection().liftPx(), shapes.key(Band.ACTORS, 0, x, y));
        }
    }

    private void lowSide(Look look, Shapes.Face face, int x, int y) {
        Relief next = beyond(face, x, y);
        int cell = cellBeyond(face, x, y);
        if (next.lowBlock(cell) == null && !look.isHiddenBy(next.block(cell))) {
            shapes.side(look, face, x, y, LOW_BLOCK_PX, shapes.key(Band.LOW_SIDES, 0, x, y));
        }
    }

    private Relief beyond(Shapes.Face face, int x, int y) {
        return x + face.dx > LAST ? east : y + face.dy > LAST ? south : here;
    }

    private static int cellBeyond(Shapes.Face face, int x, int y) {
        return ChunkPos.cellIndex(x + face.dx, y + face.dy);
    }

    private static Relief reliefAt(Surroundings around, MeshStyle style, int chunkX, int chunkY, int z) {
        Level level = around.level(z);
        Chunk chunk = level == null || Math.max(chunkX, chunkY) > ChunkPos.MAX ? null : around.chunk(chunkX, chunkY, z);
        return level == null || chunk == null
                ? Relief.UNKNOWN
                : new Relief(
                        chunk,
                        level,
                        LayerLooks.of(new ChunkPos(chunkX, chunkY, z), chunk, level, around.types(), style));
    }
}
