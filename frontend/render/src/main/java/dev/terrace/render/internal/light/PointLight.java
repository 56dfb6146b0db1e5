package dev.terrace.render.internal.light;

import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import java.util.Collection;
import java.util.List;

/** A source of light in a cell. */
public record PointLight(int x, int y, int z, int radiusCells) {
    /** Adds the tiles of a chunk that give light to a list. */
    public static void collect(ChunkPos pos, ChunkTraits traits, List<PointLight> lamps) {
        for (ChunkTraits.Light light : traits.lights()) {
            int x = pos.minCellX() + light.cell() % ChunkPos.SIDE_CELLS;
            int y = pos.minCellY() + light.cell() / ChunkPos.SIDE_CELLS;
            lamps.add(new PointLight(x, y, pos.z(), light.radiusCells()));
        }
    }

    /** Adds the objects that are lights to a list. */
    public static void collect(Collection<MapObject> objects, List<PointLight> lamps) {
        for (MapObject object : objects) {
            if (object.role() instanceof Role.Light light) {
                CellBox cells = object.placement().cells();
                int x = (cells.minX() + cells.maxX()) >> 1;
                int y = (cells.minY() + cells.maxY()) >> 1;
                lamps.add(new PointLight(x, y, object.placement().z(), light.radiusCells()));
            }
        }
    }
}
