package dev.terrace.formats.internal.tiled.tiles;

import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the gids of one map or template. A gid numbers a tile across all the tilesets, and its top four bits are
 * flips.
 */
public final class GidTable {
    /** The flip bits are in the same order as those of {@link Tile}. */
    public static final int FLIPS_SHIFT = 28;

    private static final int NUMBER_MASK = (1 << FLIPS_SHIFT) - 1;

    /** A placed tile, with the tileset and the id that it comes from. */
    public record Placed(TiledTileset tileset, int id, Tile tile) {}

    /** Each throws if its tileset is missing, which matters only to a map that uses it. */
    private final NavigableMap<Integer, Supplier<TiledTileset>> byFirstGid;

    private final TileRegistry registry;

    GidTable(NavigableMap<Integer, Supplier<TiledTileset>> byFirstGid, TileRegistry registry) {
        this.byFirstGid = byFirstGid;
        this.registry = registry;
    }

    public TileStack stack(int gid, TiledElement user) {
        Placed placed = resolve(gid, user);
        return placed == null ? TileStack.EMPTY : TileStack.of(placed.tile());
    }

    /** The tile for a gid in the layer or object {@code user}, or null if it stands for none. */
    public @Nullable Placed resolve(int gid, TiledElement user) {
        int number = gid & NUMBER_MASK;
        if (number == 0) {
            return null;
        }
        Map.Entry<Integer, Supplier<TiledTileset>> entry = byFirstGid.floorEntry(number);
        if (entry == null) {
            throw user.fault("this " + user.tag() + " uses tile " + number + ", which is in no tileset");
        }
        TiledTileset tileset = entry.getValue().get();
        int id = number - entry.getKey();
        String type = user.withLocation(() -> registry.place(tileset, id));
        return new Placed(tileset, id, Tile.of(type, gid >>> FLIPS_SHIFT));
    }
}
