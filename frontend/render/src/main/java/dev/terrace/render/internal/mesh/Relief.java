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

/** What fills each cell of a chunk in the isometric view, which decides the faces that its neighbours show. */
final class Relief {
    /** Of a chunk that is not known, which hides nothing. */
    static final Relief UNKNOWN = new Relief();

    private final @Nullable Look[] blocks = new Look[ChunkPos.CELLS];
    private final @Nullable Look[] grounds = new Look[ChunkPos.CELLS];
    private final BitSet floors = new BitSet(ChunkPos.CELLS);
    private final BitSet marked = new BitSet(ChunkPos.CELLS);

    private Relief() {}

    Relief(Chunk chunk, Level level, List<LayerLooks> shown) {
        for (LayerLooks layer : shown) {
            for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
                List<Look> looks = layer.at(cell);
                for (int i = 0; i < looks.size(); i++) {
                    note(cell, looks.get(i));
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
    Look block(int cell) {
        return blocks[cell];
    }

    /**
     * The lowest picture of a cell that is raised a little, or null. A solid layer says where one cannot walk, but not
     * what is there: a wall, a pond or the edge of the map. Blocks of full height would bury the map.
     */
    @Nullable
    Look lowBlock(int cell) {
        return blocks[cell] == null && marked.get(cell) ? grounds[cell] : null;
    }

    /** Whether a cell hides the top of this block below it. */
    boolean covers(int cell, Look below) {
        return floors.get(cell) || below.isHiddenBy(blocks[cell]);
    }

    private void note(int cell, Look look) {
        if (look.form() == TileType.Form.BLOCK) {
            blocks[cell] = look;
        } else if (look.form() == TileType.Form.FLAT) {
            if (grounds[cell] == null) {
                grounds[cell] = look;
            }
            if (look.type().traits().floor() && look.argb() >>> 24 == Tile.FULL_ALPHA) {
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
