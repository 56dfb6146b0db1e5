package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the gids of one map or template mean. A gid is a tile's number in all its tilesets, under four flip bits. */
final class GidTable {
    /** The flip bits are in the same order as those of {@link Tile}. */
    private static final int FLIPS_SHIFT = 28;

    private static final int NUMBER_MASK = (1 << FLIPS_SHIFT) - 1;

    /** A tile as it is placed, and where it is from. */
    record Placed(Tileset tileset, int id, Tile tile) {}

    private final NavigableMap<Integer, Supplier<Tileset>> byFirstGid;
    private final Tilesets tilesets;

    GidTable(NavigableMap<Integer, Supplier<Tileset>> byFirstGid, Tilesets tilesets) {
        this.byFirstGid = byFirstGid;
        this.tilesets = tilesets;
    }

    TileStack stack(int gid, Element user) {
        Placed placed = resolve(gid, user);
        return placed == null ? TileStack.EMPTY : TileStack.of(placed.tile());
    }

    /** The tile for a gid in the layer or object {@code user}, or null if it stands for none. */
    @Nullable
    Placed resolve(int gid, Element user) {
        int number = gid & NUMBER_MASK;
        if (number == 0) {
            return null;
        }
        Map.Entry<Integer, Supplier<Tileset>> entry = byFirstGid.floorEntry(number);
        if (entry == null) {
            throw user.fault("this " + user.tag() + " uses tile " + number + ", which is in no tileset");
        }
        Tileset tileset = entry.getValue().get();
        int id = number - entry.getKey();
        TileType type = user.blame(() -> tilesets.place(tileset, id));
        return new Placed(tileset, id, Tile.of(type.name(), gid >>> FLIPS_SHIFT));
    }
}
