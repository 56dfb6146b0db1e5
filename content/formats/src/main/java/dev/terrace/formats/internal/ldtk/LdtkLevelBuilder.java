package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.cells.StackGrid;
import dev.terrace.formats.internal.convention.LayerDepths;
import dev.terrace.formats.internal.convention.MarkerTiles;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.rules.ImportRule;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds one level from the layers of all the rooms at one depth. */
final class LdtkLevelBuilder {
    /**
     * Each LDtk layer becomes up to two layers, one for its IntGrid values and one for its tiles or entities. Each has
     * a hidden counterpart, for the rooms that hide the layer.
     */
    enum Part {
        VALUES(0),
        CONTENT(1);

        private final int order;

        Part(int order) {
            this.order = order;
        }
    }

    private record Slot(Layer layer, StackGrid tiles) {}

    static final Layer GROUND = Layer.of(0, "(ground)");
    private static final Layer SOLID = Layer.of(1, "(solid)").withSolid(true);
    private static final int FIRST_ID = 2;
    private static final int IDS_PER_LAYER = 4;

    private final CellStore store;
    private final LdtkCatalog catalog;
    private final Slot ground;
    private final Slot solid;
    private final Map<Integer, Slot> slots = new HashMap<>();
    private final Map<CellKind, Tile> marks = new EnumMap<>(CellKind.class);
    private final Tile solidMark;
    private final List<LayerImage> backgrounds = new ArrayList<>();

    LdtkLevelBuilder(CellStore store, LdtkCatalog catalog) {
        this.store = store;
        this.catalog = catalog;
        this.ground = new Slot(GROUND, new StackGrid(store));
        this.solid = new Slot(SOLID, new StackGrid(store));
        this.solidMark = markOf(Traits.NONE.withSolid(true));
    }

    static int idOf(LdtkNode definition, Part part, boolean visible) {
        return firstIdOf(definition) + 2 * part.order + (visible ? 0 : 1);
    }

    /** The tiles of a part of a layer, which is added to the level on first use. */
    StackGrid open(LdtkNode definition, Part part, boolean visible) {
        return slots.computeIfAbsent(idOf(definition, part, visible), id -> {
                    String name = definition.get("identifier").text() + (part == Part.VALUES ? " (values)" : "");
                    int tintArgb = definition.get("displayOpacity").alpha() << 24 | 0xFFFFFF;
                    Layer layer =
                            Layer.of(id, name).withVisible(visible).withStyle(new Layer.Style(0, 0, tintArgb, null));
                    return new Slot(layer, new StackGrid(store));
                })
                .tiles();
    }

    /** As {@link #open}, for the tiles of a layer that its editor shows and that players are not to see. */
    StackGrid openMarkers(LdtkNode definition) {
        StackGrid tiles = open(definition, Part.CONTENT, false);
        slots.computeIfPresent(
                idOf(definition, Part.CONTENT, false),
                (id, slot) -> new Slot(slot.layer().forEditorsOnly(), tiles));
        return tiles;
    }

    void addBackground(LayerImage image) {
        WorldLimits.checkRange(
                "the number of backgrounds at one depth", backgrounds.size() + 1L, 0, WorldLimits.MAX_IMAGES_PER_LAYER);
        backgrounds.add(image);
    }

    void mark(long x, long y, CellKind kind) {
        ground.tiles().set(x, y, marks.computeIfAbsent(kind, unused -> markOf(kind.traits())));
        if (kind.isSolid()) {
            solid.tiles().set(x, y, solidMark);
        }
    }

    /** The level's layers, lowest first. {@code definitions} are the project's layers in LDtk's order, topmost first. */
    List<Layer> layers(List<LdtkNode> definitions, RuleMatcher rules) {
        List<LdtkNode> upwards = new ArrayList<>(definitions);
        Collections.reverse(upwards);
        List<LayerDepths.@Nullable DepthHint> hints = new ArrayList<>();
        for (LdtkNode definition : upwards) {
            String name = definition.get("identifier").text();
            hints.add(
                    rules.hasLayer(ImportRule.Meaning.ABOVE, name)
                            ? new LayerDepths.DepthHint(Layer.Depth.ABOVE_ACTORS, true)
                            : LayerDepths.named(name));
        }
        List<Layer.Depth> depths = LayerDepths.resolve(hints);
        List<Layer> layers = new ArrayList<>(List.of(GROUND.withImages(backgrounds), SOLID));
        for (int index = 0; index < upwards.size(); index++) {
            for (int part = 0; part < IDS_PER_LAYER; part++) {
                Slot slot = slots.get(firstIdOf(upwards.get(index)) + part);
                if (slot != null) {
                    layers.add(slot.layer().withDepth(depths.get(index)));
                }
            }
        }
        return layers;
    }

    List<LayerCells> cells() {
        return Stream.concat(Stream.of(ground, solid), slots.values().stream())
                .map(slot -> new LayerCells(slot.layer().id(), slot.tiles().grid(), slot.tiles()::stack))
                .toList();
    }

    private Tile markOf(Traits traits) {
        return Tile.of(catalog.add(MarkerTiles.of(traits)).name());
    }

    private static int firstIdOf(LdtkNode definition) {
        return FIRST_ID + IDS_PER_LAYER * definition.get("uid").whole();
    }
}
