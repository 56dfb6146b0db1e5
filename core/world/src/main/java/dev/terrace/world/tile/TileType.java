package dev.terrace.world.tile;

import dev.terrace.world.ContentHash;
import dev.terrace.world.WorldLimits;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of tile. Chunks refer to it by name alone, so moving its picture in an atlas changes no map.
 *
 * @param picture null for a tile that is not drawn, such as air
 * @param side the picture on a block's sides, or null to use the top's
 */
public record TileType(
        String name,
        @Nullable Picture picture,
        Traits traits,
        Form form,
        @Nullable Picture side) {
    /** How the isometric view draws a tile. */
    public enum Form {
        /** The form is chosen from the tile's traits and the size of its picture. */
        AUTO,
        /** Lies on the ground. */
        FLAT,
        /** Faces the viewer, like a tree. */
        UPRIGHT,
        /** Fills its cell up to the next level. */
        BLOCK
    }

    public TileType {
        WorldLimits.checkName("a tile type's name", name);
    }

    public static TileType of(String name, @Nullable Picture picture, Traits traits) {
        return new TileType(name, picture, traits, Form.AUTO, null);
    }

    /** The assets that drawing it needs, in the order of first use. */
    public List<ContentHash> images() {
        return Stream.of(picture, side)
                .filter(Objects::nonNull)
                .flatMap(p -> p.frames().stream())
                .map(Frame::image)
                .distinct()
                .toList();
    }
}
