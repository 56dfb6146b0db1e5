package dev.terrace.formats.internal.tiled.tiles;

import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** What the gids of one map or template mean. A gid is a tile's number in all its tilesets, under four flip bits. */
public final class GidTable {
    /** The flip bits are in the same order as those of {@link Tile}. */
    public static final int FLIPS_SHIFT = 28;

    private static final int NUMBER_MASK = (1 << FLIPS_SHIFT) - 1;

    /** A tile as it is placed, and where it is from. */
    public record Placed(Tileset tileset, int id, Tile tile) {}

    private final NavigableMap<Integer, Tileset> byFirstGid;
    private final TileRegistry registry;

    GidTable(NavigableMap<Integer, Tileset> byFirstGid, TileRegistry registry) {
        this.byFirstGid = byFirstGid;
        this.registry = registry;
    }

    public TileStack stack(int gid, Element user) {
        Placed placed = resolve(gid, user);
        return placed == null ? TileStack.EMPTY : TileStack.of(placed.tile());
    }

    /** The tile for a gid in the layer or object {@code user}, or null if it stands for none. */
    public @Nullable Placed resolve(int gid, Element user) {
        int number = gid & NUMBER_MASK;
        if (number == 0) {
            return null;
        }
        Map.Entry<Integer, Tileset> entry = byFirstGid.floorEntry(number);
        if (entry == null) {
            throw user.fault("this " + user.tag() + " uses tile " + number + ", which is in no tileset");
        }
        Tileset tileset = entry.getValue();
        int id = number - entry.getKey();
        String type = user.blame(() -> registry.place(tileset, id));
        return new Placed(tileset, id, Tile.of(type, gid >>> FLIPS_SHIFT));
    }
}
