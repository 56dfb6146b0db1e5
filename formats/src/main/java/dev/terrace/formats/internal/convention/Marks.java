package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.Words;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import dev.terrace.world.tile.Traits;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Tiles with no picture, by which an importer says that a cell is inside its level and what the rules make of it. No
 * author placed them, so they are not counted among a map's tiles.
 */
public final class Marks {
    private static final String PREFIX = "#";

    private Marks() {}

    public static TileType of(Traits traits) {
        return TileType.of(PREFIX + describe(traits), null, traits);
    }

    /** The tiles of a stack that are not marks. */
    public static List<Tile> without(TileStack stack, TileTypes types) {
        return stack.tiles().stream()
                .filter(tile -> !isMark(types.find(tile.type())))
                .toList();
    }

    public static boolean isMark(@Nullable TileType type) {
        return type != null && type.picture() == null && type.equals(of(type.traits()));
    }

    /** Such as "land+solid", and different for all different traits. */
    public static String describe(Traits traits) {
        StringJoiner words = new StringJoiner("+").setEmptyValue("air");
        traits.terrain().forEach(terrain -> words.add(Words.fold(terrain.name())));
        if (traits.floor() && traits.terrain().isEmpty()) {
            words.add("floor");
        }
        if (traits.solid()) {
            words.add("solid");
        }
        if (traits.opaque()) {
            words.add("opaque");
        }
        if (traits.seal()) {
            words.add("seal");
        }
        if (traits.lightRadiusCells() > 0) {
            words.add("light" + traits.lightRadiusCells());
        }
        return words.toString();
    }
}
