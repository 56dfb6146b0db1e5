package dev.terrace.world.internal.object;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The properties in which an imported portal keeps its target as its source gave it. */
public final class PortalSource {
    /** The target's file as its author wrote it, if that says more than the name of the role's map. */
    public static final String FILE = "target_file";

    /**
     * The name of the object to arrive at, or an empty text for the place where players start. A portal that has this
     * property gets its cell only by being joined.
     */
    public static final String ENTRY = "target_entry";

    private PortalSource() {}

    /** A changed object, without these properties if it leads elsewhere now, since an import would lead it back by them. */
    public static MapObject droppedIfRetargeted(MapObject before, MapObject after) {
        if (!(before.role() instanceof Role.Portal) || before.role().equals(after.role())) {
            return after;
        }
        Map<String, Property> properties = new HashMap<>(after.properties());
        properties.keySet().removeAll(List.of(FILE, ENTRY));
        return after.withProperties(properties);
    }
}
