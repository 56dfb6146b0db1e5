package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.ForwardingMapSource;
import dev.terrace.world.map.MapObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A stored map whose objects are as its source and builders left them. */
final class AuthoredMap extends ForwardingMapSource {
    private final Database database;

    AuthoredMap(MapSource stored, Database database) {
        super(stored);
        this.database = database;
    }

    @Override
    public List<MapObject> objects() {
        String map = definition().name();
        Map<Integer, AuthoredObject> authored = new HashMap<>();
        Table.AUTHORED.scanIntact(
                database,
                "WHERE map = " + SqlStore.MAP_ID,
                row -> authored.put(row.getInt(2), AuthoredObject.read(row)),
                map);
        Map<String, MapEntry> doors = new MapEntries(database)
                .of(map).stream()
                        .filter(entry -> entry.kind() == MapEntry.Kind.DOOR)
                        .collect(Collectors.toMap(MapEntry::name, entry -> entry));
        return super.objects().stream()
                .map(object -> {
                    AuthoredObject original = authored.get(object.id());
                    return MapEntry.authoredDoor(
                            original == null ? object : object.withProperties(original.properties()),
                            doors.get(Integer.toString(object.id())));
                })
                .toList();
    }
}
