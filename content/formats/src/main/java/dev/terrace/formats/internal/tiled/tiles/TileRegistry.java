package dev.terrace.formats.internal.tiled.tiles;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.TileMeaning;
import dev.terrace.formats.internal.job.TileProperties;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.tilewall.ShapeProjection;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import dev.terrace.world.tile.Traits;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tile types that an import has made so far, under unique names. */
public final class TileRegistry implements TileTypes {
    /**
     * When cells replace collision shapes, a tile becomes solid if its shapes cover at least this share of its cell.
     */
    private static final double MOSTLY_COVERED = 0.5;

    /** A picture that is this many cells tall shows something that stands. */
    private static final double STANDING_HEIGHT_CELLS = 1.5;

    private record Origin(TiledTileset tileset, int id, TileMeaning meaning) {}

    private record Variant(String base, Traits traits) {}

    private final Grid grid;
    private final TileProperties properties;
    private final Map<String, TileType> types = new HashMap<>();
    private final Map<String, Origin> origins = new HashMap<>();
    private final Map<TiledTileset, NavigableMap<Integer, String>> names = new HashMap<>();
    private final Map<Object, String> looseNames = new LinkedHashMap<>();

    public TileRegistry(Grid grid, TileProperties properties) {
        this.properties = properties;
        this.grid = grid;
    }

    @Override
    public @Nullable TileType find(String name) {
        return types.get(name);
    }

    /**
     * Adds a type that is in no tileset, such as the picture of an image layer, and returns its unique name. Equal
     * types are added once.
     */
    public String add(TileType type) {
        return looseNames.computeIfAbsent(type, unused -> put(type, type.traits()));
    }

    public TileMeaning meaningOf(String name) {
        Origin origin = origins.get(name);
        return origin == null ? TileMeaning.NONE : origin.meaning();
    }

    /** A type's custom properties. */
    public Map<String, Property> propertiesOf(String name) {
        return properties.ofType(name);
    }

    /** A tile like this one but with other traits, whose type is a variant with a name such as "land/2,0+solid". */
    public Tile withTraits(Tile tile, Traits traits) {
        TileType base = requireNonNull(types.get(tile.type()));
        if (base.traits().equals(traits)) {
            return tile;
        }
        String name = looseNames.computeIfAbsent(new Variant(base.name(), traits), unused -> variantOf(base, traits));
        return new Tile(name, tile.flips(), tile.offsetXPx(), tile.offsetYPx(), tile.alpha());
    }

    private String variantOf(TileType base, Traits traits) {
        String word = traits.solid() ? "solid" : traits.terrain().contains(Terrain.WATER) ? "water" : "open";
        // A solid layer holds rivers as well as walls, and would bury the isometric view if all became blocks.
        boolean low = base.picture() != null
                && base.picture().frames().get(0).heightPx()
                        < STANDING_HEIGHT_CELLS * grid.cell().heightPx();
        boolean flat = base.form() == TileType.Form.AUTO
                && low
                && !base.traits().solid()
                && traits.shapes().isEmpty();
        String stem = SourceNames.shorten(base.name(), TilesetLoader.MAX_NAME_CHARS);
        String name = put(
                new TileType(stem + "+" + word, base.picture(), traits, flat ? TileType.Form.FLAT : base.form(), null),
                traits);
        properties.put(name, properties.ofType(base.name()));
        return name;
    }

    /** Gives up the collision shapes of tiles in cells. A tile becomes solid if its shapes cover most of its cell. */
    public void replaceShapesWithCells() {
        types.replaceAll((name, type) -> {
            ShapeProjection shapes = ShapeProjection.of(type);
            if (shapes == null) {
                return type;
            }
            boolean solid = type.traits().solid() || CollisionShapes.coveredShare(shapes, grid) >= MOSTLY_COVERED;
            return new TileType(
                    name, type.picture(), type.traits().withSolid(solid).withShapes(List.of()), type.form(), null);
        });
    }

    /**
     * The type name of tile {@code id} in the tileset that the named type is from, or null if there is no such tile.
     */
    public @Nullable String sibling(String name, int id) {
        Origin origin = origins.get(name);
        return origin == null || origin.tileset().still(id) == null ? null : place(origin.tileset(), id);
    }

    /** Registers a tile that the map places, counts it against the limit, and returns its type's name. */
    String place(TiledTileset tileset, int id) {
        String name = nameOf(tileset, id);
        WorldLimits.checkRange("the number of different tiles", types.size(), 0, FormatLimits.MAX_PLACED_TILE_TYPES);
        return name;
    }

    /** The name of a tile's type, which is made now if it has not been. */
    String nameOf(TiledTileset tileset, int id) {
        return namesIn(tileset).computeIfAbsent(id, unused -> {
            TiledElement tile = tileset.tile(id);
            return (tile == null ? tileset.source() : tile).withLocation(() -> make(tileset, id));
        });
    }

    /** The names of a tileset's types that have been made, by id. */
    NavigableMap<Integer, String> namesIn(TiledTileset tileset) {
        return names.computeIfAbsent(tileset, unused -> new TreeMap<>());
    }

    int size() {
        return types.size();
    }

    /** All types, tileset by tileset. */
    List<TileType> inOrderOf(Collection<TiledTileset> tilesets) {
        return Stream.concat(
                        tilesets.stream().flatMap(tileset -> namesIn(tileset).values().stream()),
                        looseNames.values().stream())
                .map(name -> requireNonNull(types.get(name)))
                .toList();
    }

    private String make(TiledTileset tileset, int id) {
        TiledTileset.Description tile = tileset.describe(id);
        Traits traits = tile.type().traits();
        ShapeProjection shapes = ShapeProjection.of(tile.type());
        boolean solid = shapes != null && CollisionShapes.fillCell(shapes, grid);
        String name = put(tile.type(), solid ? traits.withSolid(true) : traits);
        properties.put(name, tile.properties());
        origins.put(name, new Origin(tileset, id, tile.meaning()));
        return name;
    }

    private String put(TileType type, Traits traits) {
        String name = SourceNames.unused(type.name(), types::containsKey);
        types.put(name, new TileType(name, type.picture(), traits, type.form(), null));
        return name;
    }
}
