package dev.terrace.world.map;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A typed value that an author attached to an object. */
public sealed interface Property {
    record Text(String value) implements Property {}

    record Whole(long value) implements Property {}

    record Real(double value) implements Property {}

    record Flag(boolean value) implements Property {}

    record Colour(int argb) implements Property {}

    /** A path, as the source wrote it. */
    record FilePath(String value) implements Property {}

    /** Another object of the same map. */
    record Reference(int objectId) implements Property {}

    /** Named members, with the name of the author's own type. */
    record Group(String type, Map<String, Property> members) implements Property {
        public Group {
            members = Collections.unmodifiableMap(new TreeMap<>(members));
        }

        /** This group with a member under another name, or this very group if it has no such member. */
        public Group renamed(String from, String to) {
            Map<String, Property> changed = new TreeMap<>(members);
            Property member = changed.remove(from);
            if (member == null) {
                return this;
            }
            changed.put(to, member);
            return new Group(type, changed);
        }
    }

    record Items(List<Property> values) implements Property {
        public Items {
            values = List.copyOf(values);
        }
    }
}
