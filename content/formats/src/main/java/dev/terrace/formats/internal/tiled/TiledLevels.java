package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.convention.LevelProperties;
import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.convention.WallProperty;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.tiled.document.RoundTripProperties;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledProperties;
import dev.terrace.formats.internal.tiled.tiles.TilesetLoader;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects all the levels of a source. Each is linked to the next unless its properties say otherwise. */
final class TiledLevels {
    private static final TileType UNSEEN_FLOOR = TileType.of("floor", null, Traits.GROUND);

    private final TilesetLoader tilesets;
    private final NavigableMap<Integer, TiledLevelBuilder> levelBuilders = new TreeMap<>();
    private final List<UnaryOperator<Level>> sharedRules = new ArrayList<>();

    TiledLevels(TilesetLoader tilesets) {
        this.tilesets = tilesets;
    }

    TiledLevelBuilder at(int z) {
        return levelBuilders.computeIfAbsent(z, unused -> new TiledLevelBuilder());
    }

    void startMap() {
        levelBuilders.values().forEach(TiledLevelBuilder::startMap);
    }

    /** Takes a map's properties that are about all its levels. */
    void takeRules(TiledElement owner, PropertyBag properties) {
        sharedRules.addAll(rulesOf(owner, properties));
    }

    /** Takes a layer's or group's properties that are about its level. */
    void takeRules(TiledElement owner, PropertyBag properties, int z) {
        rulesOf(owner, properties).forEach(rule -> at(z).rules().add(rule));
    }

    /** The levels, lowest first. A source without layers has level 0. */
    List<Level> levels(Grid grid, Extent extent) {
        if (levelBuilders.isEmpty()) {
            at(0);
        }
        NavigableMap<Integer, Level> levels = new TreeMap<>();
        for (int z : levelBuilders.descendingKeySet()) {
            Level level = Level.of(
                            z,
                            grid,
                            at(z).layers().stream().map(LayerBuilder::layer).toList())
                    .withExtent(extent)
                    .withLinks(false, true);
            for (UnaryOperator<Level> rule :
                    Stream.concat(sharedRules.stream(), at(z).rules().stream()).toList()) {
                level = rule.apply(level);
            }
            Level above = levels.get(z + 1);
            levels.put(
                    z,
                    withFloor(level.withLinks(
                            above != null && above.linksDown(),
                            level.linksDown() && levelBuilders.containsKey(z - 1))));
        }
        return List.copyOf(levels.values());
    }

    /** Adds an invisible floor to a bounded map that has no tile to stand on, or whose ground is one picture. */
    private Level withFloor(Level level) {
        List<LayerBuilder> layers = at(level.z()).layers();
        if (levelBuilders.size() > 1 || level.fill() != null || !(level.extent() instanceof Extent.Bounded bounded)) {
            return level;
        }
        long widthPx = bounded.box().widthCells() * level.grid().cell().widthPx();
        long heightPx = bounded.box().heightCells() * level.grid().cell().heightPx();
        boolean bare = layers.stream().noneMatch(LayerBuilder::hasGround)
                || layers.stream().anyMatch(layer -> layer.showsWholeMap(widthPx, heightPx));
        return bare ? level.withFill(Tile.of(tilesets.registry().add(UNSEEN_FLOOR))) : level;
    }

    private List<UnaryOperator<Level>> rulesOf(TiledElement owner, PropertyBag properties) {
        List<UnaryOperator<Level>> rules = new ArrayList<>(LevelProperties.take(properties));
        properties
                .take(TiledLevels::extentOf, RoundTripProperties.EXTENT)
                .ifPresent(extent -> rules.add(level -> level.withExtent(extent)));
        properties
                .take(
                        value -> value instanceof Property.Text name ? tilesets.named(name.value()) : null,
                        RoundTripProperties.FILL)
                .ifPresent(fill -> rules.add(level -> level.withFill(fill)));
        for (TiledElement property : TiledProperties.elementsOf(owner)) {
            String name = property.string("name");
            WallProperty.named(name).ifPresent(setting -> {
                UnaryOperator<WallSettings> change =
                        property.withLocation(() -> setting.parse(name, TiledProperties.plainValueOf(property)));
                rules.add(level -> level.withWalls(change.apply(level.walls())));
                properties.remove(name);
            });
        }
        return rules;
    }

    private static @Nullable Extent extentOf(Property value) {
        List<Integer> edges = PropertyValues.coordinates(value);
        if (edges.size() == 4 && edges.get(0) <= edges.get(2) && edges.get(1) <= edges.get(3)) {
            return new Extent.Bounded(new CellBox(edges.get(0), edges.get(1), edges.get(2), edges.get(3)));
        }
        return PropertyValues.text(value).equals(RoundTripProperties.PAINTED) ? new Extent.Painted() : null;
    }
}
