package dev.terrace.formats.internal.tiled.play;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.LayerNames;
import dev.terrace.formats.internal.convention.MarkerTiles;
import dev.terrace.formats.internal.convention.PlayFindings;
import dev.terrace.formats.internal.convention.Solidity;
import dev.terrace.formats.internal.convention.TileMeaning;
import dev.terrace.formats.internal.image.ImageImporter;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.TileRegistry;
import dev.terrace.formats.internal.tiled.tiles.TiledTileset;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The different tiles of one tile layer, and what the layer's meaning makes of each. */
public final class LayerTiles {
    /** Markers are one tile or a few, and art is usually more. */
    private static final int MOST_MARKER_TYPES = 3;

    /** A tileset that is named for markers may have more kinds, but with still more it may be art after all. */
    private static final int MOST_TYPES_OF_MARKER_TILESET = 8;

    /** A layer that its author has faded this far is meant to be looked through. */
    private static final double MARKER_ALPHA = 0.6;

    private final LayerMeaning meaning;
    private final TileRegistry registry;
    private final ImageImporter images;
    private final Map<String, Long> countsByType = new TreeMap<>();

    /** Counts the tiles of a layer, which may be of a kind that has none. */
    public LayerTiles(
            TiledElement layer, GidTable gids, LayerMeaning meaning, TileRegistry registry, ImageImporter images) {
        this.images = images;
        this.meaning = meaning;
        this.registry = registry;
        TiledElement data = layer.child("data");
        SourceGrid grid = data == null ? null : data.cells();
        Int2LongOpenHashMap counts = new Int2LongOpenHashMap();
        for (ChunkPos pos : grid == null ? List.<ChunkPos>of() : grid.chunkPositions(0)) {
            for (int gid : requireNonNull(requireNonNull(grid).chunk(pos.key()))) {
                // A gid is resolved at first sight, so that the limit on different tiles also bounds the counts.
                if (gid != 0 && counts.addTo(gid, 1) == 0) {
                    gids.resolve(gid, layer);
                }
            }
        }
        for (Int2LongMap.Entry count : counts.int2LongEntrySet()) {
            gids.stack(count.getIntKey(), layer)
                    .tiles()
                    .forEach(tile -> countsByType.merge(tile.type(), count.getLongValue(), Long::sum));
        }
    }

    public LayerMeaning meaning() {
        return meaning;
    }

    /** Whether each tile makes its whole cell solid. */
    public boolean allBlock() {
        return countsByType.isEmpty()
                ? meaning.blocks()
                : countsByType.keySet().stream()
                        .allMatch(type -> traitsOf(type).solid() && (meaning.blocks() || isMarker(type)));
    }

    /** Whether the layer is not to be drawn in play, given the opacity that its author gave it. */
    public boolean areMarkers(double alpha) {
        if (meaning.drawn() != null) {
            return !meaning.drawn();
        }
        if (meaning.exact() || countsByType.isEmpty()) {
            return meaning.blocks();
        }
        boolean blocks = any(type -> !isPlain(traitsOf(type)));
        if (!any(type -> !isMarker(type))) {
            boolean few = countsByType.size() <= MOST_TYPES_OF_MARKER_TILESET;
            return (blocks || meaning.marksPlaces()) ? (few || !looksLikeArt()) : (few && !looksLikeArt());
        }
        if (!blocks && !meaning.marksPlaces()) {
            return false;
        }
        boolean few = countsByType.size() <= MOST_MARKER_TYPES;
        boolean faded = alpha <= MARKER_ALPHA && (meaning.blocks() || meaning.marksPlaces());
        if (LayerNames.saysOnlyBlocking(meaning.name())) {
            // Some games paint their trees and walls on such a layer, and others a sign over them.
            return faded || (few && !looksLikeArt());
        }
        return few && (faded || LayerNames.saysMarkers(meaning.name()) || meaning.start() || meaning.entry());
    }

    /** Whether none of its tiles can be stood on. */
    public boolean allSolid() {
        return !any(type -> !traitsOf(type).solid());
    }

    /** Whether it matters to the rules in which cells the tiles are. */
    public boolean bearOnRules() {
        return !meaning.exact()
                && any(type -> !isPlain(traitsOf(type).withShapes(List.of()))
                        || solidityOf(meaning, registry.meaningOf(type)) != null);
    }

    public boolean any(Predicate<String> ofType) {
        return countsByType.keySet().stream().anyMatch(ofType);
    }

    /** Tells what blocks on this layer and why, and what might if nothing does. */
    public void report(PlayFindings play) {
        if (!countsByType.isEmpty()) {
            play.suggestions().addLayer(meaning.name());
        }
        countsByType.forEach((type, count) -> {
            Map<String, Property> custom = new HashMap<>(registry.propertiesOf(type));
            if (custom.remove(TiledTileset.CLASS) instanceof Property.Text className) {
                play.suggestions().addClass(className.value());
            }
            play.suggestions().addProperties(custom);
            if (!isPlain(traitsOf(type))) {
                play.addBlockedCells(meaning.place() + ", " + causeOf(type), count);
            }
        });
    }

    /** The traits that a layer with this meaning gives to a type. */
    static Traits traitsIn(LayerMeaning layer, String type, TileRegistry registry) {
        Traits own = requireNonNull(registry.find(type)).traits();
        Traits traits = layer.water() && own.floor() ? own.withFloor(Terrain.WATER) : own;
        Solidity solidity = solidityOf(layer, registry.meaningOf(type));
        boolean saysSides = solidity != null
                && solidity.basis() == Solidity.Basis.NAME
                && !own.edges().equals(Edges.OPEN);
        return solidity != null && solidity.blocks() && !saysSides ? traits.withSolid(true) : traits;
    }

    static @Nullable Solidity solidityOf(LayerMeaning layer, TileMeaning tile) {
        return Solidity.within(layer.solidity(), tile.solidity());
    }

    /** Whether traits keep no walker from anything. */
    static boolean isPlain(Traits traits) {
        return !traits.solid()
                && traits.edges().equals(Edges.OPEN)
                && traits.shapes().isEmpty()
                && Traits.GROUND.terrain().containsAll(traits.terrain());
    }

    private String causeOf(String type) {
        Traits traits = traitsOf(type);
        Solidity solidity = solidityOf(meaning, registry.meaningOf(type));
        if (traits.solid() && solidity != null && solidity.blocks()) {
            return "by " + solidity.reason();
        }
        if (traits.solid() || !traits.shapes().isEmpty()) {
            return "by the collision shapes of tiles";
        }
        return traits.edges().equals(Edges.OPEN) ? "as " + MarkerTiles.describe(traits) : "on single sides or one way";
    }

    private boolean looksLikeArt() {
        return countsByType.keySet().stream()
                .limit(MOST_TYPES_OF_MARKER_TILESET)
                .map(type -> requireNonNull(registry.find(type)).picture())
                .anyMatch(picture ->
                        picture != null && images.looksLikeArt(picture.frames().get(0)));
    }

    private boolean isMarker(String type) {
        return registry.meaningOf(type).marker();
    }

    private Traits traitsOf(String type) {
        return traitsIn(meaning, type, registry);
    }
}
