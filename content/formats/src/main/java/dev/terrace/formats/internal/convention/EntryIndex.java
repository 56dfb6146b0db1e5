package dev.terrace.formats.internal.convention;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The named objects of a map, among which portals from other maps find their entries. */
public final class EntryIndex {
    private final Map<String, MapObject> portals = new HashMap<>();
    private final Map<String, MapObject> others = new HashMap<>();

    public EntryIndex(List<MapObject> objects) {
        for (MapObject object : objects) {
            if (!object.name().isEmpty()) {
                (object.role() instanceof Role.Portal ? portals : others).putIfAbsent(object.name(), object);
            }
        }
    }

    /** The object at which an entry arrives, or null. It is the first with that name, and a portal only if nothing else has it. */
    public @Nullable MapObject find(String name) {
        MapObject found = PortalLinks.entry(others, name);
        return found != null ? found : PortalLinks.entry(portals, name);
    }
}
