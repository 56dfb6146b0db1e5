package dev.terrace.protocol.internal.message;

import dev.terrace.world.space.CellPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a whole map, which an editor is sent after the map's levels.
 *
 * @param ceiling the highest level that is open to flight, or null if all are
 * @param tileTypeCount how many tile types the editor will be sent
 * @param terrainSetCount how many terrain sets the editor will be sent
 * @param actorsOverlap whether body collision is off
 * @param tilesets the names of the world's tilesets
 * @param unsentTilesets those of them whose tiles the editor is sent only if it asks
 */
public record MapOutline(
        CellPos spawn,
        @Nullable Integer ceiling,
        int tileTypeCount,
        int terrainSetCount,
        boolean actorsOverlap,
        List<String> tilesets,
        List<String> unsentTilesets) {}
