package dev.terrace.world.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChunkTraitsTest {
    private static final ChunkPos POS = new ChunkPos(-1, 0, 0);
    private static final TileCatalog TILES = new TileCatalog(List.of(
            TileType.of("water", null, Traits.NONE.withFloor(Terrain.WATER)),
            TileType.of("lamp", null, Traits.NONE.withOpaque(true).withLight(4)),
            TileType.of("air", null, Traits.NONE)));
    private static final Level LEVEL = Level.of(
            0,
            Grid.of(16, 16),
            List.of(Layer.of(0, "ground"), Layer.of(1, "collision").withSolid(true)));
    private static final Chunk CHUNK = Chunk.EMPTY.with(List.of(
            new CellChange(0, 31, TileStack.of(Tile.of("water"), Tile.of("lamp"))),
            new CellChange(0, 1, TileStack.of("air")),
            new CellChange(1, 2, TileStack.of("water"))));

    @Test
    void aCellHasTheTraitsOfAllItsTiles() {
        ChunkTraits traits = new ChunkTraits(POS, CHUNK, LEVEL, TILES);

        assertThat(traits.flags(31)).isEqualTo(CellFlags.INSIDE | CellFlags.FLOOR | CellFlags.WATER | CellFlags.OPAQUE);
        assertThat(traits.opaqueRow(0)).isEqualTo(1 << 31);
        assertThat(traits.lights()).containsExactly(new ChunkTraits.Light(31, 4));
    }

    @Test
    void aSolidLayerGivesSolidityAndNothingElse() {
        assertThat(new ChunkTraits(POS, CHUNK, LEVEL, TILES).flags(2)).isEqualTo(CellFlags.INSIDE | CellFlags.SOLID);
    }

    @Test
    void outsideIsNotAir() {
        ChunkTraits painted = new ChunkTraits(POS, CHUNK, LEVEL.withExtent(new Extent.Painted()), TILES);
        Level box = LEVEL.withExtent(new Extent.Bounded(new CellBox(-32, 0, -2, 0)));
        ChunkTraits bounded = new ChunkTraits(POS, CHUNK, box, TILES);

        assertThat(painted.flags(0)).isZero();
        assertThat(painted.flags(1)).isEqualTo(CellFlags.INSIDE);
        assertThat(bounded.flags(0)).isEqualTo(CellFlags.INSIDE);
        assertThat(bounded.flags(31)).isZero();
    }
}
