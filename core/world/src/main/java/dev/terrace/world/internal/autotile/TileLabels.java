package dev.terrace.world.internal.autotile;

import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TerrainSet;

/** Packs the materials on the four edges and four corners of a tile into a {@code long}, one byte for each. */
public final class TileLabels {
    /** No material on any side. */
    public static final long NONE = 0;

    private static final int BYTE_MASK = 0xFF;

    private TileLabels() {}

    public static int get(long labels, Direction side) {
        return (int) (labels >>> (side.code() * Byte.SIZE)) & BYTE_MASK;
    }

    public static long with(long labels, Direction side, int material) {
        int shift = side.code() * Byte.SIZE;
        return (labels & ~((long) BYTE_MASK << shift)) | (long) material << shift;
    }

    /** The labels of a member, without those that do not count in its kind of set. */
    static long of(TerrainSet.Member member, TerrainSet.Kind kind) {
        long labels = NONE;
        for (Direction side : Direction.ALL) {
            if (kind.uses(side)) {
                labels = with(labels, side, member.labels().get(side.code()));
            }
        }
        return labels;
    }
}
