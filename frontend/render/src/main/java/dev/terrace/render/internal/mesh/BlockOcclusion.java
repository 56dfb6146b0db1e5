package dev.terrace.render.internal.mesh;

import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records the blocks and floors in each cell of a chunk, which decide the faces that neighbouring blocks show in the
 * isometric view.
 */
final class BlockOcclusion {
    /** Stands in for a chunk that is not known. It hides nothing. */
    static final BlockOcclusion UNKNOWN = new BlockOcclusion();

    private final @Nullable ResolvedTile[] blocks = new ResolvedTile[ChunkPos.CELLS];
    private final @Nullable ResolvedTile[] grounds = new ResolvedTile[ChunkPos.CELLS];
    private final BitSet floors = new BitSet(ChunkPos.CELLS);
    private final BitSet marked = new BitSet(ChunkPos.CELLS);

    private BlockOcclusion() {}

    BlockOcclusion(Chunk chunk, Level level, List<ResolvedLayer> shown) {
        for (ResolvedLayer layer : shown) {
            for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
                List<ResolvedTile> resolved = layer.at(cell);
                for (int i = 0; i < resolved.size(); i++) {
                    note(cell, resolved.get(i));
                }
            }
        }
        for (ChunkLayer tiles : chunk.layers()) {
            Layer layer = level.layer(tiles.id());
            if (layer != null && layer.solid()) {
                markSolid(tiles);
            }
        }
    }

    /** The block that fills a cell up to the next level, or null. */
    @Nullable
    ResolvedTile block(int cell) {
        return blocks[cell];
    }

    /**
     * The picture for a cell's low block, or null if it has none. A cell that only a solid layer blocks is drawn as its
     * lowest picture, slightly raised. Such a layer does not say whether it marks a wall, a pond or the map's edge, and
     * blocks of full height would bury the map.
     */
    @Nullable
    ResolvedTile lowBlock(int cell) {
        return blocks[cell] == null && marked.get(cell) ? grounds[cell] : null;
    }

    /** Whether a cell hides the top of the given block, which is on the level below. */
    boolean covers(int cell, ResolvedTile below) {
        return floors.get(cell) || below.isHiddenBy(blocks[cell]);
    }

    private void note(int cell, ResolvedTile tile) {
        if (tile.form() == TileType.Form.BLOCK) {
            blocks[cell] = tile;
        } else if (tile.form() == TileType.Form.FLAT) {
            if (grounds[cell] == null) {
                grounds[cell] = tile;
            }
            if (tile.type().traits().floor() && tile.argb() >>> 24 == Tile.FULL_ALPHA) {
                floors.set(cell);
            }
        }
    }

    private void markSolid(ChunkLayer tiles) {
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            if (!tiles.get(cell).isEmpty()) {
                marked.set(cell);
            }
        }
    }
}
