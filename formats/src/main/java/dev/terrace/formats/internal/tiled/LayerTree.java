package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.convention.LayerDepths;
import dev.terrace.formats.internal.convention.LayerDepths.Wish;
import dev.terrace.formats.internal.convention.SolidLayers;
import dev.terrace.formats.internal.convention.Values;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.Notes;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Flattens a map's groups into a list of layers, lowest first, and decides what each means to the rules. */
final class LayerTree {
    private static final Set<String> GROUP_PARTS = Set.of("properties");

    /** What a layer or group has, and hands down to those in it. */
    private record Settings(
            Appearance look, boolean solid, @Nullable Wish wish) {}

    private record Leaf(Element source, Settings settings) {}

    private final ImportJob job;
    private final Notes omitted;
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    LayerTree(ImportJob job) {
        this.job = job;
        this.omitted = job.omitted();
    }

    /** {@code otherParts} are the tags in the map that are no layers, and are read elsewhere. */
    List<FlatLayer> flatten(Element map, Set<String> otherParts) {
        visitChildren(map, otherParts, new Settings(Appearance.PLAIN, false, null));
        job.solidLayers().checkAllAmong(job.source(), names);
        Ids ids = new Ids(leaves.stream().map(Leaf::source).toList());
        List<@Nullable Wish> wishes = new ArrayList<>();
        leaves.forEach(leaf ->
                wishes.add(leaf.settings().solid() ? null : leaf.settings().wish()));
        List<Layer.Depth> depths = LayerDepths.resolve(wishes);
        List<FlatLayer> layers = new ArrayList<>();
        for (int i = 0; i < leaves.size(); i++) {
            Element source = leaves.get(i).source();
            Wish wish = wishes.get(i);
            if (wish != null && wish.stated() && wish.depth() != depths.get(i)) {
                omitted.add("the depth of layers that lie over one with a higher depth", label(source));
            }
            layers.add(toLayer(ids.of(source), source, leaves.get(i).settings(), depths.get(i)));
        }
        return layers;
    }

    private void visitChildren(Element parent, Set<String> otherParts, Settings outer) {
        for (Element child : parent.children()) {
            switch (child.tag()) {
                case "group" -> visitChildren(child, GROUP_PARTS, settingsOf(child, outer));
                case "layer", "objectgroup" -> addLeaf(child, outer);
                case "imagelayer" -> omitted.add("image layers", label(child));
                default -> {
                    if (!otherParts.contains(child.tag())) {
                        omitted.add("unknown elements", "<" + child.tag() + ">");
                    }
                }
            }
        }
    }

    private void addLeaf(Element layer, Settings outer) {
        if (leaves.size() == WorldLimits.MAX_LAYERS_PER_LEVEL) {
            throw layer.fault("there are more layers than the limit of " + WorldLimits.MAX_LAYERS_PER_LEVEL);
        }
        if (layer.children("data").size() > 1) {
            throw layer.fault("layer " + label(layer) + " has more than one <data>");
        }
        leaves.add(new Leaf(layer, settingsOf(layer, outer)));
    }

    private Settings settingsOf(Element layer, Settings outer) {
        String name = layer.string("name");
        names.add(name);
        noteOmissions(layer);
        boolean solid = outer.solid() || SolidLayers.saysCollision(name);
        Wish wish = inherit(outer.wish(), LayerDepths.named(name));
        for (Map.Entry<String, Property> property :
                TiledProperties.of(layer, omitted).entrySet()) {
            String key = Words.fold(property.getKey());
            Boolean collision = key.equals("collision") ? Values.flag(property.getValue()) : null;
            Wish stated = key.equals("depth") ? LayerDepths.stated(property.getValue()) : null;
            if (collision != null) {
                solid = collision;
            } else if (stated != null) {
                wish = stated;
            } else {
                omitted.add("layer properties", Words.quote(property.getKey()));
            }
        }
        return new Settings(outer.look().and(layer), solid || job.solidLayers().isRequested(name), wish);
    }

    /** A layer's name counts for more than its group's name, but for less than its group's property. */
    private static @Nullable Wish inherit(@Nullable Wish outer, @Nullable Wish named) {
        return named == null || (outer != null && outer.stated()) ? outer : named;
    }

    private void noteOmissions(Element layer) {
        if (layer.real("parallaxx", 1) != 1 || layer.real("parallaxy", 1) != 1) {
            omitted.add("parallax of layers", label(layer));
        }
        if (layer.has("mode") && !layer.string("mode").equals("normal")) {
            omitted.add("blend modes of layers", label(layer));
        }
        if (!TiledProperties.kindOf(layer).isEmpty()) {
            omitted.add("classes of layers", label(layer));
        }
        if (layer.tag().equals("group")) {
            omitted.add("groups, whose layers are kept one by one", label(layer));
        }
    }

    private static FlatLayer toLayer(int id, Element source, Settings settings, Layer.Depth depth) {
        Appearance look = settings.look();
        Layer.Style style = source.tag().equals("layer")
                ? new Layer.Style((float) look.offsetXPx(), (float) look.offsetYPx(), look.tintArgb(), null)
                : new Layer.Style(0, 0, look.tintArgb(), null);
        Layer layer = source.blame(
                () -> new Layer(id, source.string("name"), look.visible(), settings.solid(), depth, style));
        return new FlatLayer(source, layer, look.offsetXPx(), look.offsetYPx());
    }

    private static String label(Element layer) {
        return Words.quote(layer.string("name"));
    }
}
