package dev.terrace.formats.internal.tiled.tiles;

import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.LayerNames;
import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.convention.TileMeaning;
import dev.terrace.formats.internal.convention.TileTraits;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.RoundTripProperties;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledProject;
import dev.terrace.formats.internal.tiled.document.TiledProperties;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One Tiled tileset. Its tiles are converted only when they are asked for. */
public final class TiledTileset {
    public static final String FORM = "form";

    /** The property under which a game finds the class of a tile. */
    public static final String CLASS = "class";

    private static final Set<String> PARTS = Set.of(
            "image",
            "tile",
            "tileoffset",
            "properties",
            "grid",
            "transformations",
            "editorsettings",
            "wangsets",
            "terraintypes");

    /**
     * What one tile is.
     *
     * @param properties those that mean nothing to the engine, with its class
     */
    record Description(TileType type, Map<String, Property> properties, TileMeaning meaning) {}

    private final TiledElement source;
    private final String name;
    private final ImportJob job;
    private final ReportNotes omitted;
    private final TilesetPictures pictures;
    private final TiledProject project;
    private final Traits traits;
    private final Map<String, Property> stated;
    private final TileMeaning usualMeaning;
    private final Map<String, Property> sharedProperties = new HashMap<>();
    private final Map<Integer, TiledElement> tiles = new HashMap<>();
    private final Map<String, Integer> idsByStatedName = new HashMap<>();

    /** {@code name} is unique in the map, and starts the name of each tile type. */
    TiledTileset(TiledElement source, String name, TiledProject project, ImportJob job) {
        this.project = project;
        this.source = source;
        this.name = name;
        this.job = job;
        this.omitted = job.omitted();
        pictures = new TilesetPictures(source, label(), job);
        stated = project.propertiesOf(source);
        usualMeaning = TileMeaning.of("", Map.of(), stated, LayerNames.saysMarkers(name), job.rules());
        traits = TileTraits.apply(Traits.GROUND, stated, custom -> sharedProperties.put(custom, stated.get(custom)));
        for (TiledElement tile : source.children("tile")) {
            int id = TilesetPictures.idOf(tile);
            tiles.put(id, tile);
            propertiesOf(tile)
                    .takeText(RoundTripProperties.NAME)
                    .ifPresent(typeName -> idsByStatedName.putIfAbsent(typeName, id));
        }
        source.children().stream()
                .filter(part -> !PARTS.contains(part.tag()))
                .forEach(part -> omitted.add("unknown elements", "<" + part.tag() + ">"));
        if (!TiledProperties.kindOf(source).isEmpty()) {
            omitted.add("classes of tilesets", label());
        }
    }

    /** The properties of a tile that its objects inherit: all but those that describe its type. */
    public static Map<String, Property> inheritedFrom(TiledElement tile, TiledProject project) {
        PropertyBag properties = new PropertyBag(project.propertiesOf(tile));
        properties.takeChoice(TileType.Form.class, FORM);
        Map<String, Property> inherited = new HashMap<>();
        TileTraits.apply(
                Traits.GROUND,
                properties.rest(),
                name -> inherited.put(name, properties.rest().get(name)));
        inherited.keySet().removeIf(name -> name.startsWith(RoundTripProperties.PREFIX));
        return inherited;
    }

    public TiledElement source() {
        return source;
    }

    /** What the tileset says of one tile, or null if it says nothing. */
    public @Nullable TiledElement tile(int id) {
        return tiles.get(id);
    }

    /** A tile's own picture, or null if it has none. */
    public @Nullable Frame still(int id) {
        return pictures.still(id);
    }

    String label() {
        return SourceNames.quote(name);
    }

    /** The ids of the tiles that have a picture. */
    IntStream ids() {
        return pictures.ids();
    }

    /** The id of the tile whose type has this name, or -1. */
    int idOf(String typeName) {
        boolean own = typeName.startsWith(name + "/");
        return idsByStatedName.getOrDefault(
                typeName, own ? pictures.idWithKey(typeName.substring(name.length() + 1)) : -1);
    }

    Description describe(int id) {
        TiledElement tile = tiles.get(id);
        PropertyBag properties = tile == null ? new PropertyBag(Map.of()) : propertiesOf(tile);
        String typeName = properties.takeText(RoundTripProperties.NAME).orElse(name + "/" + pictures.key(id));
        boolean blank = properties.takeFlag(RoundTripProperties.BLANK).orElse(false);
        Picture picture = blank ? null : pictures.picture(id, tile == null ? List.of() : animationOf(tile, properties));
        if (picture == null && !blank) {
            job.warnings().add("tiles that their tileset lacks are kept with no picture", typeName);
        }
        TileType.Form form = properties.takeChoice(TileType.Form.class, FORM).orElse(TileType.Form.AUTO);
        boolean exact = properties.takeFlag(LayerMeaning.EXACT).orElse(false);
        Map<String, Property> custom = new HashMap<>(sharedProperties);
        custom.keySet().removeAll(properties.rest().keySet());
        properties
                .takeText(RoundTripProperties.CLASS)
                .or(() -> Optional.ofNullable(tile).map(TiledProperties::kindOf))
                .filter(kind -> !kind.isEmpty())
                .ifPresent(kind -> custom.put(CLASS, new Property.Text(kind)));
        Traits own = TileTraits.apply(
                traits,
                properties.rest(),
                key -> custom.put(key, properties.rest().get(key)));
        TileMeaning meaning = usualMeaning;
        if (tile != null) {
            own = own.withShapes(picture == null ? List.of() : CollisionShapes.of(source, tile, picture, job.memory()));
            meaning = exact
                    ? TileMeaning.NONE
                    : TileMeaning.of(
                            TiledProperties.kindOf(tile),
                            properties.rest(),
                            stated,
                            usualMeaning.marker(),
                            job.rules());
        }
        return new Description(new TileType(typeName, picture, meaning.applyTo(own), form, null), custom, meaning);
    }

    private PropertyBag propertiesOf(TiledElement tile) {
        return new PropertyBag(project.propertiesOf(tile));
    }

    private static List<TilesetPictures.Step> animationOf(TiledElement tile, PropertyBag properties) {
        List<TilesetPictures.Step> stated = tile.children("animation").stream()
                .flatMap(animation -> animation.children("frame").stream())
                .map(frame -> new TilesetPictures.Step(
                        frame.integer("tileid", 0, Integer.MAX_VALUE),
                        frame.integer("duration", 0, Integer.MAX_VALUE, 0)))
                .toList();
        // Tiled still plays the animations that were kept in properties, in hundredths of a second, before it had its
        // own.
        List<TilesetPictures.Step> old = new ArrayList<>();
        while (true) {
            Optional<Integer> id = properties.takeInt(0, Integer.MAX_VALUE, "animation-frame" + old.size());
            Optional<Integer> delay = properties.takeInt(0, Integer.MAX_VALUE / 10, "animation-delay" + old.size());
            if (id.isEmpty() || delay.isEmpty() || old.size() > WorldLimits.MAX_ANIMATION_FRAMES) {
                return stated.isEmpty() ? old : stated;
            }
            old.add(new TilesetPictures.Step(id.get(), delay.get() * 10));
        }
    }
}
