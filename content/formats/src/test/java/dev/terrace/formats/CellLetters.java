package dev.terrace.formats;

import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import java.util.StringJoiner;

/** What the rules make of cells, as the letters of a scenario, with a blank for outside. */
final class CellLetters {
    private CellLetters() {}

    static String of(MapSource map, int z, CellBox box) {
        StringJoiner rows = new StringJoiner("/");
        for (int y = box.minY(); y <= box.maxY(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = box.minX(); x <= box.maxX(); x++) {
                ChunkPos pos = ChunkPos.containing(x, y, z);
                MapDefinition definition = map.definition();
                ChunkTraits traits = new ChunkTraits(pos, map.chunk(pos), definition.level(z), definition.tiles());
                row.append(letterOf(traits.flags(ChunkPos.cellIndex(x, y))));
            }
            rows.add(row);
        }
        return rows.toString();
    }

    private static char letterOf(int flags) {
        boolean opaque = (flags & CellFlags.OPAQUE) != 0;
        if ((flags & CellFlags.SOLID) != 0) {
            return opaque ? '#' : (flags & CellFlags.FLOOR) != 0 ? '=' : '|';
        }
        if (opaque || (flags & CellFlags.FLOOR) == 0) {
            return opaque ? '%' : flags == 0 ? ' ' : '_';
        }
        return (flags & CellFlags.WATER) != 0 ? '~' : (flags & CellFlags.FIRE) != 0 ? '^' : '.';
    }
}
