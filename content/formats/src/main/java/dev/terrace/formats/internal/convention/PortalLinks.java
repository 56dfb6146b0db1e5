package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.rules.PortalTarget;
import dev.terrace.world.internal.object.PortalSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The properties in which a portal to another map keeps what its role has no place for, so that it can be joined to
 * that map once both are known.
 */
public final class PortalLinks {

    private PortalLinks() {}

    /** The properties for a target in the map with this name. */
    public static Map<String, Property> describe(PortalTarget target, String mapName) {
        Map<String, Property> properties = new HashMap<>();
        if (!target.file().equals(mapName)) {
            properties.put(PortalSource.FILE, new Property.Text(target.file()));
        }
        if (target.cell() == null) {
            properties.put(PortalSource.ENTRY, new Property.Text(target.entry()));
        }
        return properties;
    }

    /** The object at which an entry arrives, among those that are keyed by their names, or null. WorkAdventure may put a
     * layer's groups first, as in "entries/garden", so of those that the name may mean, it is the one with the longest name. */
    public static @Nullable MapObject entry(Map<String, MapObject> byName, String name) {
        MapObject found = byName.get(name);
        for (int slash = name.indexOf('/');
                found == null && slash >= 0 && slash < name.length() - 1;
                slash = name.indexOf('/', slash + 1)) {
            found = byName.get(name.substring(slash + 1));
        }
        return found;
    }
}
