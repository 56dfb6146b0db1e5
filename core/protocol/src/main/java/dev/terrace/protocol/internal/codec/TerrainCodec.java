package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.CellFlags;

/** Writes and reads the terrains that a player can stand on, which the rest of the code holds as {@link CellFlags}. */
public final class TerrainCodec {
    /** The flags of land, water, fire and cloud lie side by side in that order, as the bits of the message do. */
    private static final int SHIFT = Integer.numberOfTrailingZeros(CellFlags.LAND);

    private TerrainCodec() {}

    public static void encode(int terrains, Wire.OwnState.Builder state) {
        if (terrains != CellFlags.LAND) {
            state.setTerrains(terrains >> SHIFT);
        }
    }

    public static int decode(Wire.OwnState state) {
        return state.hasTerrains() ? (state.getTerrains() << SHIFT) & CellFlags.TERRAINS : CellFlags.LAND;
    }
}
