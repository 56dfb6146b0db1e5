package dev.terrace.formats.internal.job;

import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.tile.TileCatalog;
import java.util.List;

/**
 * What a format has read, apart from images and chunks.
 *
 * @param objects those with {@link Role.Spawn} are candidates, and the first where a player can stand is taken
 */
public record ImportedMap(List<Level> levels, TileCatalog tiles, List<MapObject> objects) {}
