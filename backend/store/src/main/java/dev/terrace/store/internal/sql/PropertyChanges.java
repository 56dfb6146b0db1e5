package dev.terrace.store.internal.sql;

import dev.terrace.world.map.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The difference between two versions of an object's properties, which can be applied to a third. */
record PropertyChanges(Map<String, Property> set, Set<String> removed) {
    static PropertyChanges between(Map<String, Property> before, Map<String, Property> after) {
        Map<String, Property> set = new HashMap<>(after);
        set.entrySet().removeAll(before.entrySet());
        Set<String> removed = new HashSet<>(before.keySet());
        removed.removeAll(after.keySet());
        return new PropertyChanges(set, removed);
    }

    boolean isEmpty() {
        return set.isEmpty() && removed.isEmpty();
    }

    Map<String, Property> applyTo(Map<String, Property> properties) {
        Map<String, Property> result = new HashMap<>(properties);
        result.keySet().removeAll(removed);
        result.putAll(set);
        return result;
    }
}
