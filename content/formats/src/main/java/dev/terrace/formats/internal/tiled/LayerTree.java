package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.convention.LayerDepths;
import dev.terrace.formats.internal.convention.LayerDepths.DepthHint;
import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.convention.SolidLayers;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.IdAllocator;
import dev.terrace.formats.internal.tiled.document.RoundTripProperties;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledProperties;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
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
import org.jspecify.annotations.Nullable;

/** Flattens a map's groups into a list of layers, lowest first, and decides what each means to the rules. */
final class LayerTree {
    private static final Set<String> NO_LAYERS = Set.of("properties", "tileset", "editorsettings");

    /** The settings of a layer or group, which the layers inside a group inherit. */
    private record Settings(
            LayerAppearance look,
            int z,
            boolean solid,
            @Nullable DepthHint hint) {}

    private record Leaf(TiledElement source, Settings settings, Optional<Integer> partOf, int tileAlpha) {}

    private final PositionedMap positioned;
    private final TiledLevels levelBuilders;
    private final ImportJob job;
    private final ReportNotes omitted;
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    /** Properties that concern a whole level are passed to {@code levelBuilders}. */
    LayerTree(PositionedMap positioned, TiledLevels levelBuilders, ImportJob job) {
        this.positioned = positioned;
        this.levelBuilders = levelBuilders;
        this.job = job;
        this.omitted = job.omitted();
        visitChildren(positioned.map(), new Settings(LayerAppearance.PLAIN, 0, false, null));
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
            level.forEach(leaf ->
                    hints.add(leaf.settings().solid() ? null : leaf.settings().hint()));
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
        PropertyBag properties = new PropertyBag(TiledProperties.of(layer, omitted));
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
                            .orElse(Tile.FULL_ALPHA)));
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
        boolean solid = properties.takeFlag("collision").orElse(outer.solid() || SolidLayers.saysCollision(name));
        DepthHint stated = properties.take(LayerDepths::stated, "depth").orElse(null);
        return new Settings(
                outer.look().and(layer, omitted),
                z,
                solid || job.solidLayers().isRequested(name),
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
        Layer layer = leaf.source()
                .withLocation(() -> new Layer(
                        id,
                        leaf.source().string("name"),
                        settings.look().visible(),
                        settings.solid(),
                        depth,
                        settings.look().style(positioned)));
        return new FlatLayer(leaf.source(), settings.z(), layer, leaf.tileAlpha());
    }

    private static String label(TiledElement layer) {
        return SourceNames.quote(layer.string("name"));
    }
}
