package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.convention.LayerDepths;
import dev.terrace.formats.internal.convention.LayerDepths.DepthHint;
import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.LayerNames;
import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.rules.ImportRule;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.IdAllocator;
import dev.terrace.formats.internal.tiled.document.RoundTripProperties;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledProperties;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.formats.internal.tiled.play.LayerTiles;
import dev.terrace.formats.internal.tiled.play.PaintedPlaces;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.TilesetLoader;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Layer;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Flattens a map's groups into a list of layers, lowest first, and decides what each means to the rules. */
final class LayerTree {
    private static final String CHARACTER_LAYER = "ge_charLayer";
    private static final Set<String> NO_LAYERS = Set.of("properties", "tileset", "editorsettings");

    /** The settings of a layer or group, which the layers inside a group inherit. */
    private record Settings(
            LayerAppearance look,
            int z,
            LayerMeaning meaning,
            @Nullable DepthHint hint) {}

    private record Leaf(
            TiledElement source,
            Settings settings,
            Optional<Integer> partOf,
            int tileAlpha,
            LayerTiles tiles,
            boolean hidden) {
        Leaf(TiledElement source, Settings settings, Optional<Integer> partOf, int tileAlpha, LayerTiles tiles) {
            this(source, settings, partOf, tileAlpha, tiles, holdsMarkers(source, settings, tiles));
        }

        private static boolean holdsMarkers(TiledElement source, Settings settings, LayerTiles tiles) {
            LayerMeaning meaning = settings.meaning();
            if (source.tag().equals("layer")) {
                return tiles.areMarkers(settings.look().alpha());
            }
            boolean art = source.tag().equals("imagelayer")
                    || source.children("object").stream()
                            .anyMatch(object -> object.has("gid") || object.has("template"));
            boolean markers = meaning.exact()
                    || !art
                    || (source.tag().equals("imagelayer") && LayerNames.saysOnlyBlocking(meaning.name()));
            return meaning.drawn() != null ? !meaning.drawn() : meaning.blocks() && markers;
        }

        /** Whether it becomes a collision layer, which blocks under each tile and is not drawn. */
        boolean isSolid() {
            boolean unseen =
                    hidden || (!settings.look().visible() && source.tag().equals("layer"));
            return unseen && tiles.allBlock();
        }
    }

    private final PositionedMap positioned;
    private final GidTable gids;
    private final TilesetLoader tilesets;
    private final TiledLevels levelBuilders;
    private final ImportJob job;
    private final ReportNotes omitted;
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    /** Properties that concern a whole level are passed to {@code levelBuilders}. */
    LayerTree(
            PositionedMap positioned, GidTable gids, TilesetLoader tilesets, TiledLevels levelBuilders, ImportJob job) {
        this.gids = gids;
        this.tilesets = tilesets;
        this.positioned = positioned;
        this.levelBuilders = levelBuilders;
        this.job = job;
        this.omitted = job.omitted();
        visitChildren(positioned.map(), new Settings(LayerAppearance.PLAIN, 0, LayerMeaning.NONE, null));
    }

    /** The names of all layers and groups. */
    List<String> names() {
        return names;
    }

    /** The layers, level by level. */
    List<FlatLayer> layers() {
        IdAllocator ids = new IdAllocator(leaves.stream().map(Leaf::source).toList());
        Map<Integer, List<Leaf>> byLevel = leaves.stream()
                .collect(Collectors.groupingBy(leaf -> leaf.settings().z(), TreeMap::new, Collectors.toList()));
        List<FlatLayer> layers = new ArrayList<>();
        for (List<Leaf> level : byLevel.values()) {
            List<@Nullable DepthHint> hints = new ArrayList<>();
            level.forEach(
                    leaf -> hints.add(leaf.isSolid() ? null : leaf.settings().hint()));
            liftOverCharacters(level, hints);
            List<Layer.Depth> depths = LayerDepths.resolve(hints);
            for (int i = 0; i < level.size(); i++) {
                Leaf leaf = level.get(i);
                DepthHint hint = hints.get(i);
                if (hint != null && hint.stated() && hint.depth() != depths.get(i)) {
                    omitted.add("the depth of layers that lie over one with a higher depth", label(leaf.source()));
                }
                layers.add(flatten(leaf, leaf.partOf().orElseGet(() -> ids.of(leaf.source())), depths.get(i)));
            }
        }
        return layers;
    }

    /** Grid-engine draws its characters on the layers that have this property, and so under those after the last. */
    private static void liftOverCharacters(List<Leaf> level, List<@Nullable DepthHint> hints) {
        int last = IntStream.range(0, level.size())
                .filter(i -> TiledProperties.elementsOf(level.get(i).source()).stream()
                        .anyMatch(property -> property.string("name").equals(CHARACTER_LAYER)))
                .max()
                .orElse(level.size());
        if (last + 1 < level.size() && hints.get(last + 1) == null) {
            hints.set(last + 1, new DepthHint(Layer.Depth.ABOVE_ACTORS, false));
        }
    }

    private void visitChildren(TiledElement parent, Settings outer) {
        for (TiledElement child : parent.children()) {
            switch (child.tag()) {
                case "group", "layer", "objectgroup", "imagelayer" -> visit(child, outer);
                default -> {
                    if (!NO_LAYERS.contains(child.tag())) {
                        omitted.add("unknown elements", "<" + child.tag() + ">");
                    }
                }
            }
        }
    }

    private void visit(TiledElement layer, Settings outer) {
        if (names.size() == FormatLimits.MAX_SOURCE_LAYERS) {
            throw layer.fault("there are more layers and groups than the limit of " + FormatLimits.MAX_SOURCE_LAYERS);
        }
        if (layer.children("data").size() > 1) {
            throw layer.fault("layer " + label(layer) + " has more than one <data>");
        }
        if (!TiledProperties.kindOf(layer).isEmpty()) {
            omitted.add("classes of layers", label(layer));
        }
        names.add(layer.string("name"));
        PropertyBag properties = new PropertyBag(tilesets.project().propertiesOf(layer));
        properties.removeIf(PaintedPlaces::readsProperty);
        Optional<Integer> level = properties.takeInt(-WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL, "level");
        Settings settings = settingsOf(layer, properties, level.orElse(outer.z()), outer);
        level.ifPresent(levelBuilders::at);
        levelBuilders.takeRules(layer, properties, settings.z());
        if (!layer.tag().equals("group")) {
            leaves.add(new Leaf(
                    layer,
                    settings,
                    properties.takeInt(0, Integer.MAX_VALUE, RoundTripProperties.LAYER),
                    properties
                            .takeInt(0, Tile.FULL_ALPHA, RoundTripProperties.ALPHA)
                            .orElse(Tile.FULL_ALPHA),
                    new LayerTiles(layer, gids, settings.meaning(), tilesets.registry(), job.images())));
        } else {
            if (level.isEmpty()) {
                omitted.add("groups, whose layers are kept one by one", label(layer));
            }
            visitChildren(layer, settings);
        }
        properties.noteRest(omitted, "layer properties");
    }

    private Settings settingsOf(TiledElement layer, PropertyBag properties, int z, Settings outer) {
        String name = layer.string("name");
        String className = TiledProperties.kindOf(layer);
        boolean above = LayerMeaning.isRuled(ImportRule.Meaning.ABOVE, name, className, properties.rest(), job.rules())
                || properties.takeFlag("ge_alwaystop").orElse(false);
        DepthHint stated = properties
                .take(LayerDepths::stated, "depth")
                .orElse(above ? new DepthHint(Layer.Depth.ABOVE_ACTORS, true) : null);
        return new Settings(
                outer.look().and(layer, omitted),
                z,
                outer.meaning().child(name, className, properties, job.rules(), job.solidLayers()),
                stated != null ? stated : inherit(outer.hint(), LayerDepths.named(name)));
    }

    /**
     * Chooses a layer's depth hint. Its own name outranks its group's name, but not its group's {@code depth} property.
     */
    private static @Nullable DepthHint inherit(@Nullable DepthHint outer, @Nullable DepthHint named) {
        return named == null || (outer != null && outer.stated()) ? outer : named;
    }

    private FlatLayer flatten(Leaf leaf, int id, Layer.Depth depth) {
        Settings settings = leaf.settings();
        boolean hidden = leaf.hidden();
        boolean markers =
                hidden && settings.look().visible() && !leaf.source().tag().equals("objectgroup");
        if (markers) {
            job.play().addHiddenLayer(leaf.source().string("name"));
        }
        leaf.tiles().report(job.play());
        Layer layer = leaf.source()
                .withLocation(() -> new Layer(
                        id,
                        leaf.source().string("name"),
                        settings.look().visible() && (!hidden || leaf.isSolid()),
                        leaf.isSolid(),
                        depth,
                        settings.look().style(positioned)));
        return new FlatLayer(
                leaf.source(),
                settings.z(),
                markers && !layer.solid() ? layer.forEditorsOnly() : layer,
                leaf.tileAlpha(),
                leaf.tiles());
    }

    private static String label(TiledElement layer) {
        return SourceNames.quote(layer.string("name"));
    }
}
