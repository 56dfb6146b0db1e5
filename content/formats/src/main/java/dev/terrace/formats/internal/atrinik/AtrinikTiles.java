package dev.terrace.formats.internal.atrinik;

import dev.terrace.art.internal.Autotile;
import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.formats.internal.convention.MarkerTiles;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The map's tile types: the built-in ones, and copies of them with the traits that Atrinik's objects have. */
final class AtrinikTiles {
    private record Key(@Nullable String look, Traits traits) {}

    private final TileCatalog builtIn;
    private final Map<String, TileType> types = new LinkedHashMap<>();
    private final Map<Key, Tile> tiles = new HashMap<>();

    AtrinikTiles(ImportJob job) {
        BuiltInArt art = BuiltInArt.load();
        this.builtIn = art.tiles();
        builtIn.types().forEach(type -> types.put(type.name(), type));
        builtIn.types().stream()
                .flatMap(type -> type.images().stream())
                .distinct()
                .forEach(hash -> job.images()
                        .store(job.source(), Objects.requireNonNull(art.images().get(hash)), OptionalInt.empty()));
    }

    /**
     * A tile that has exactly these traits and the picture of the built-in tile {@code look}, or no picture if that is
     * null.
     */
    Tile tile(@Nullable String look, Traits traits) {
        return tiles.computeIfAbsent(new Key(look, traits), unused -> {
            TileType type = look == null ? MarkerTiles.of(traits) : withTraits(typeOf(look), traits);
            types.putIfAbsent(type.name(), type);
            return Tile.of(type.name());
        });
    }

    boolean isFlat(@Nullable String look) {
        return look == null || typeOf(look).form() == TileType.Form.FLAT;
    }

    /** Picks one of a tile's variants. A given cell always gets the same one. */
    String variant(String look, int x, int y) {
        int count = 1;
        while (builtIn.find(Autotile.variant(look, count)) != null) {
            count++;
        }
        return Autotile.variant(look, Math.floorMod(HashCommon.murmurHash3(x * 7919 + y) >> 8, count));
    }

    TileCatalog catalog() {
        return new TileCatalog(List.copyOf(types.values()));
    }

    private TileType typeOf(String look) {
        return Objects.requireNonNull(builtIn.find(look), look);
    }

    private static TileType withTraits(TileType type, Traits traits) {
        return type.traits().equals(traits)
                ? type
                : new TileType(
                        type.name() + ":" + MarkerTiles.describe(traits),
                        type.picture(),
                        traits,
                        type.form(),
                        type.side());
    }
}
