package dev.terrace.store.internal.sql;

import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.ForwardingMapSource;
import dev.terrace.world.map.MapObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
        return AuthoredVersions.of(definition(), super.objects(), new MapEntries(database).of(map)).stream()
                .map(object -> {
                    AuthoredObject record = authored.get(object.id());
                    return record == null ? object : object.withProperties(record.properties());
                })
                .toList();
    }
}
