package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.rules.PortalTarget;
import dev.terrace.world.internal.object.PortalSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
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

    /** The object of a map at which an entry arrives, or null. It is the first with that name which is no portal. */
    public static @Nullable MapObject entry(List<MapObject> objects, String name) {
        return objects.stream()
                .filter(object -> isEntry(object, name))
                .min(Comparator.<MapObject, Boolean>comparing(object -> object.role() instanceof Role.Portal)
                        .thenComparing(object -> !object.name().equals(name)))
                .orElse(null);
    }

    /** The same among objects that are keyed by their names. Of those that the name may mean, it has the longest name. */
    public static @Nullable MapObject entry(Map<String, MapObject> byName, String name) {
        MapObject found = byName.get(name);
        for (int slash = name.indexOf('/');
                found == null && slash >= 0 && slash < name.length() - 1;
                slash = name.indexOf('/', slash + 1)) {
            found = byName.get(name.substring(slash + 1));
        }
        return found;
    }

    /** Whether an entry's name means an object. WorkAdventure may put a layer's groups first, as in "entries/garden". */
    public static boolean isEntry(MapObject object, String name) {
        return !object.name().isEmpty() && (name.equals(object.name()) || name.endsWith("/" + object.name()));
    }
}
