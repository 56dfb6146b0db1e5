package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import dev.terrace.world.tile.Traits;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Tiles with no picture, which an importer places to put a cell inside its level and to give it traits. No author
 * placed them, so they are not counted among a map's tiles.
 */
public final class MarkerTiles {
    private static final String PREFIX = "#";

    private MarkerTiles() {}

    public static TileType of(Traits traits) {
        return TileType.of(PREFIX + describe(traits), null, traits);
    }

    /** The tiles of a stack that are not marker tiles. */
    public static List<Tile> without(TileStack stack, TileTypes types) {
        return stack.tiles().stream()
                .filter(tile -> !isMark(types.find(tile.type())))
                .toList();
    }

    public static boolean isMark(@Nullable TileType type) {
        return type != null && type.picture() == null && type.equals(of(type.traits()));
    }

    /** A name for a set of traits, such as "land+solid". Different traits always get different names. */
    public static String describe(Traits traits) {
        StringJoiner words = new StringJoiner("+").setEmptyValue("air");
        traits.terrain().forEach(terrain -> words.add(SourceNames.fold(terrain.name())));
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
        traits.edges().noEntry().forEach(side -> words.add("in" + side));
        traits.edges().noExit().forEach(side -> words.add("out" + side));
        return words.toString();
    }
}
