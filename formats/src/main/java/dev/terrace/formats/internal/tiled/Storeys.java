package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.convention.LevelRules;
import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.convention.Values;
import dev.terrace.formats.internal.tiled.document.RoundTrip;
import dev.terrace.formats.internal.tiled.tiles.Tilesets;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Property;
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

/** The levels of a source while they are gathered. Each is linked to the next unless it says otherwise. */
final class Storeys {
    private static final TileType UNSEEN_FLOOR = TileType.of("floor", null, Traits.GROUND);

    private final Tilesets tilesets;
    private final NavigableMap<Integer, Storey> storeys = new TreeMap<>();
    private final List<UnaryOperator<Level>> sharedRules = new ArrayList<>();

    Storeys(Tilesets tilesets) {
        this.tilesets = tilesets;
    }

    Storey at(int z) {
        return storeys.computeIfAbsent(z, unused -> new Storey());
    }

    void startMap() {
        storeys.values().forEach(Storey::startMap);
    }

    /** Takes a map's properties that are about all its levels. */
    void takeRules(PropertyBag properties) {
        sharedRules.addAll(rulesOf(properties));
    }

    /** Takes a layer's or group's properties that are about its level. */
    void takeRules(PropertyBag properties, int z) {
        rulesOf(properties).forEach(rule -> at(z).rules().add(rule));
    }

    /** The levels, lowest first. A source without layers has level 0. */
    List<Level> levels(Grid grid, Extent extent) {
        if (storeys.isEmpty()) {
            at(0);
        }
        NavigableMap<Integer, Level> levels = new TreeMap<>();
        for (int z : storeys.descendingKeySet()) {
            Level level = Level.of(
                            z,
                            grid,
                            at(z).layers().stream().map(LayerDraft::layer).toList())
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
                            above != null && above.linksDown(), level.linksDown() && storeys.containsKey(z - 1))));
        }
        return List.copyOf(levels.values());
    }

    /** A map that is all images and objects has no tile to stand on. */
    private Level withFloor(Level level) {
        List<LayerDraft> layers = at(level.z()).layers();
        boolean bare = storeys.size() == 1
                && level.fill() == null
                && level.extent() instanceof Extent.Bounded
                && layers.stream()
                        .noneMatch(layer -> layer.hasTiles() && !layer.bare().solid());
        return bare ? level.withFill(Tile.of(tilesets.registry().add(UNSEEN_FLOOR))) : level;
    }

    private List<UnaryOperator<Level>> rulesOf(PropertyBag properties) {
        List<UnaryOperator<Level>> rules = new ArrayList<>(LevelRules.take(properties));
        properties
                .take(Storeys::extentOf, RoundTrip.EXTENT)
                .ifPresent(extent -> rules.add(level -> level.withExtent(extent)));
        properties
                .take(
                        value -> value instanceof Property.Text name ? tilesets.named(name.value()) : null,
                        RoundTrip.FILL)
                .ifPresent(fill -> rules.add(level -> level.withFill(fill)));
        return rules;
    }

    private static @Nullable Extent extentOf(Property value) {
        List<Integer> edges = Values.coordinates(value);
        if (edges.size() == 4 && edges.get(0) <= edges.get(2) && edges.get(1) <= edges.get(3)) {
            return new Extent.Bounded(new CellBox(edges.get(0), edges.get(1), edges.get(2), edges.get(3)));
        }
        return Values.text(value).equals(RoundTrip.PAINTED) ? new Extent.Painted() : null;
    }
}
