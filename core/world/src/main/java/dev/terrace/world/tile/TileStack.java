package dev.terrace.world.tile;

import dev.terrace.world.WorldLimits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one cell of one layer holds: any number of tiles, the lowest first. */
public final class TileStack {
    public static final TileStack EMPTY = new TileStack(List.of());

    private final List<Tile> tiles;

    // The hash code is cached, because building a chunk looks up the stack of every cell in a palette.
    private final int hashCode;

    public TileStack(List<Tile> tiles) {
        WorldLimits.checkRange("the number of tiles in a cell", tiles.size(), 0, WorldLimits.MAX_TILES_PER_STACK);
        this.tiles = List.copyOf(tiles);
        this.hashCode = this.tiles.hashCode();
    }

    public static TileStack of(Tile... tiles) {
        return new TileStack(List.of(tiles));
    }

    /** One unflipped tile. */
    public static TileStack of(String type) {
        return of(Tile.of(type));
    }

    public List<Tile> tiles() {
        return tiles;
    }

    public boolean isEmpty() {
        return tiles.isEmpty();
    }

    /** This stack with one more tile on top. */
    public TileStack plus(Tile tile) {
        List<Tile> all = new ArrayList<>(tiles);
        all.add(tile);
        return new TileStack(all);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof TileStack stack && hashCode == stack.hashCode && tiles.equals(stack.tiles));
    }

    @Override
    public int hashCode() {
        return hashCode;
    }

    @Override
    public String toString() {
        return tiles.toString();
    }
}
