package dev.terrace.world.edit;

import dev.terrace.world.ContentHash;
import dev.terrace.world.map.PixelSize;
import org.jspecify.annotations.Nullable;

/**
 * What tells a tileset that is being imported from another of the same name.
 *
 * @param name the name that its author gave it
 * @param file the path of the file that defines it, or of its image if it is embedded in a map
 * @param image its sheet, or null if it has an image for each tile
 */
public record TilesetSource(
        String name, String file, PixelSize tile, @Nullable ContentHash image) {}
