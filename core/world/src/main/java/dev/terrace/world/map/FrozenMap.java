package dev.terrace.world.map;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable map that is sorted by its keys. Copying one costs nothing, so records that are made of each other share it. */
final class FrozenMap<V> extends AbstractMap<String, V> {
    private final Map<String, V> entries;

    private FrozenMap(Map<String, V> entries) {
        this.entries = Collections.unmodifiableMap(entries);
    }

    static <V> Map<String, V> copyOf(Map<String, V> map) {
        return copyOf(map, UnaryOperator.identity());
    }

    /** {@code freeze} gives the immutable form of a value. */
    static <V> Map<String, V> copyOf(Map<String, V> map, UnaryOperator<V> freeze) {
        if (map.isEmpty()) {
            return Collections.emptyMap();
        }
        if (map instanceof FrozenMap) {
            return map;
        }
        Map<String, V> sorted = new TreeMap<>();
        map.forEach((key, value) -> sorted.put(key, freeze.apply(value)));
        return new FrozenMap<>(sorted);
    }

    @Override
    public Set<Map.Entry<String, V>> entrySet() {
        return entries.entrySet();
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(key);
    }

    @Override
    public @Nullable V get(Object key) {
        return entries.get(key);
    }
}
