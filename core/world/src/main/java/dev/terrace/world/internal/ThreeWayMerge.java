package dev.terrace.world.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Policy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Carries the difference between two versions of a level, or of a map's settings, over to the present version. A value
 * that someone else has changed meanwhile stays. The server decides with it, and an editor predicts.
 */
public final class ThreeWayMerge {
    private boolean conflict;

    /** Whether a value was left as it is, though the two versions differ in it. */
    public boolean hadConflict() {
        return conflict;
    }

    public MapSettings of(MapSettings now, MapSettings from, MapSettings to) {
        return new MapSettings(
                pick(now, from, to, MapSettings::spawn),
                choose(now, from, to, MapSettings::ceiling).ceiling(),
                pick(now, from, to, MapSettings::bodyCollision));
    }

    /** Throws a {@link TerraceException} if a layer that is to come is there, or one that is to go has changed. */
    public Level of(Level now, Level from, Level to) {
        return new Level(
                now.z(),
                pick(now, from, to, Level::grid),
                pick(now, from, to, Level::extent),
                layersOf(now, from, to),
                pick(now, from, to, Level::linksUp),
                pick(now, from, to, Level::linksDown),
                of(now.policy(), from.policy(), to.policy()),
                choose(now, from, to, Level::fill).fill(),
                pick(now, from, to, Level::walls),
                pick(now, from, to, Level::look));
    }

    private Policy of(Policy now, Policy from, Policy to) {
        return new Policy(
                pick(now, from, to, Policy::noFlight),
                pick(now, from, to, Policy::admittedOnly),
                pick(now, from, to, Policy::fog),
                pick(now, from, to, Policy::ambientLight));
    }

    public Layer of(Layer now, Layer from, Layer to) {
        return new Layer(
                now.id(),
                pick(now, from, to, Layer::name),
                pick(now, from, to, Layer::visible),
                pick(now, from, to, Layer::solid),
                pick(now, from, to, Layer::depth),
                pick(now, from, to, Layer::style),
                pick(now, from, to, Layer::images),
                pick(now, from, to, Layer::editorOnly));
    }

    private List<Layer> layersOf(Level now, Level from, Level to) {
        Map<Integer, Layer> merged = new HashMap<>();
        List<Integer> order = new ArrayList<>();
        for (Layer layer : now.layers()) {
            Layer before = from.layer(layer.id());
            Layer after = to.layer(layer.id());
            if (before == null ? after != null : after == null && !before.equals(layer)) {
                throw new TerraceException(
                        "someone else has changed layer " + layer.name() + ", and it is left as it is");
            } else if (before == null || after != null) {
                merged.put(layer.id(), before == null || after == null ? layer : of(layer, before, after));
                order.add(layer.id());
            }
        }
        reorder(order, idsOf(from), idsOf(to));

        int next = 0;
        for (Layer layer : to.layers()) {
            if (from.layer(layer.id()) == null) {
                merged.put(layer.id(), layer);
                order.add(next, layer.id());
            }
            next = order.contains(layer.id()) ? order.indexOf(layer.id()) + 1 : next;
        }
        return order.stream().map(id -> Objects.requireNonNull(merged.get(id))).toList();
    }

    /** Reorders the layers that all three versions have, within the places that those take. */
    private void reorder(List<Integer> now, List<Integer> from, List<Integer> to) {
        Set<Integer> common = new HashSet<>(now);
        common.retainAll(from);
        common.retainAll(to);
        Iterator<Integer> next = pick(
                        now,
                        from,
                        to,
                        ids -> ids.stream().filter(common::contains).toList())
                .iterator();
        now.replaceAll(id -> common.contains(id) ? next.next() : id);
    }

    private static List<Integer> idsOf(Level level) {
        return level.layers().stream().map(Layer::id).toList();
    }

    private <T, V> V pick(T now, T from, T to, Function<T, V> value) {
        return value.apply(choose(now, from, to, value::apply));
    }

    /** Returns the version whose value is to be used. */
    private <T> T choose(T now, T from, T to, Function<T, @Nullable Object> value) {
        if (Objects.equals(value.apply(now), value.apply(from))) {
            return to;
        }
        conflict |= !Objects.equals(value.apply(from), value.apply(to))
                && !Objects.equals(value.apply(now), value.apply(to));
        return now;
    }
}
