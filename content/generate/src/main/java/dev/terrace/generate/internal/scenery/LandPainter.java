package dev.terrace.generate.internal.scenery;

import dev.terrace.art.internal.Autotile;
import dev.terrace.art.internal.BuiltInTerrain;
import dev.terrace.art.internal.MapDraft;
import dev.terrace.generate.internal.random.Noise;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns a {@link Land} into tiles. Each corner of a cell gets all the materials of the four cells around it, so
 * neighbouring chunks always match.
 */
public final class LandPainter {
    private static final int SIDE = ChunkPos.SIDE_CELLS;

    /**
     * The terrain set for each bit of {@link GroundType#materials}. The two waters are drawn where their bit is not
     * set.
     */
    private static final List<String> SETS =
            List.of("deep-water", "water", "grass", "moss", "path", "cobble", "paving");

    private static final int WATERS = 0b11;
    private static final List<Integer> LOWEST_FIRST = List.of(1, 0, 2, 3, 4, 5, 6);

    /**
     * A cell's look is packed into an int: this many bits of materials for each corner, in the order of a corner mask,
     * and then a variant.
     */
    private static final int CORNER_BITS = 7;

    private static final int CORNERS = 4;
    private static final int VARIANTS = 4;

    /** Variants repeat with each chunk, so that all the open sea is one chunk, sent and cached once. */
    private static final Noise VARIANT_NOISE = new Noise(0);

    public static final Chunk OPEN_SEA = new Chunk(List.of(floors(new int[(SIDE + 2) * (SIDE + 2)])));

    private LandPainter() {}

    public static Chunk paint(Land land, ChunkPos pos) {
        int[] materials = new int[(SIDE + 2) * (SIDE + 2)];
        TileStack[] things = new TileStack[ChunkPos.CELLS];
        TileStack[] details = new TileStack[ChunkPos.CELLS];
        Map<String, TileStack> known = new HashMap<>();
        for (int row = -1; row <= SIDE; row++) {
            for (int column = -1; column <= SIDE; column++) {
                int x = pos.minCellX() + column;
                int y = pos.minCellY() + row;
                GroundType ground = land.groundAt(x, y);
                materials[withRim(column, row)] = ground.materials();
                if (Math.min(row, column) >= 0 && Math.max(row, column) < SIDE) {
                    String thing = land.thingAt(x, y, ground);
                    things[row * SIDE + column] = stackOf(thing, known);
                    details[row * SIDE + column] = stackOf(thing == null ? land.detailAt(x, y, ground) : null, known);
                }
            }
        }
        return new Chunk(List.of(
                floors(materials),
                ChunkLayer.of(MapDraft.DETAILS.id(), cell -> details[cell]),
                ChunkLayer.of(MapDraft.THINGS.id(), cell -> things[cell])));
    }

    private static TileStack stackOf(@Nullable String type, Map<String, TileStack> known) {
        return type == null ? TileStack.EMPTY : known.computeIfAbsent(type, TileStack::of);
    }

    private static ChunkLayer floors(int[] materials) {
        int[] looks = new int[ChunkPos.CELLS];
        for (int cell = 0; cell < looks.length; cell++) {
            int x = cell % SIDE;
            int y = cell / SIDE;
            looks[cell] = corner(materials, x, y)
                    | corner(materials, x + 1, y) << CORNER_BITS
                    | corner(materials, x + 1, y + 1) << (2 * CORNER_BITS)
                    | corner(materials, x, y + 1) << (3 * CORNER_BITS)
                    | VARIANT_NOISE.pick(x, y, VARIANTS) << (CORNERS * CORNER_BITS);
        }
        return ChunkLayer.of(MapDraft.FLOORS.id(), looks, LandPainter::floor);
    }

    /** The sets that are drawn at the north-west corner of a cell. */
    private static int corner(int[] materials, int x, int y) {
        return (materials[withRim(x, y)]
                        | materials[withRim(x - 1, y)]
                        | materials[withRim(x, y - 1)]
                        | materials[withRim(x - 1, y - 1)])
                ^ WATERS;
    }

    private static int withRim(int x, int y) {
        return (y + 1) * (SIDE + 2) + x + 1;
    }

    private static TileStack floor(int look) {
        int variant = look >> (CORNERS * CORNER_BITS);
        List<Tile> tiles = new ArrayList<>(List.of(Tile.of(Autotile.variant("sand", variant))));
        for (int material : LOWEST_FIRST) {
            int mask = 0;
            for (int corner = 0; corner < CORNERS; corner++) {
                mask |= (look >> (corner * CORNER_BITS + material) & 1) << corner;
            }
            if (mask == Autotile.ALL) {
                tiles.clear();
            }
            if (mask != 0) {
                tiles.add(BuiltInTerrain.tile(SETS.get(material), mask, (double) variant / VARIANTS));
            }
        }
        return new TileStack(tiles);
    }
}
