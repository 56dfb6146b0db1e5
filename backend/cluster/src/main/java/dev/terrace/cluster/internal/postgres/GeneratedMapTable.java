package dev.terrace.cluster.internal.postgres;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.server.internal.cluster.GeneratedMaps;
import dev.terrace.server.internal.cluster.MirroredMap;
import dev.terrace.server.internal.cluster.PlacedChunk;
import dev.terrace.store.internal.PackedMap;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.SqlStore;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The content of generated instances as rows, so that whichever node is to run one can start it. */
record GeneratedMapTable(Database database) implements GeneratedMaps {

    record Outline(MapDefinition definition, List<MapObject> objects) {}

    record Chunks(List<PlacedChunk> chunks) {}

    @Override
    public void share(String instance, PackedMap map, boolean lasting) {
        database.execute("DELETE FROM generated_maps WHERE expires < now() AND map NOT IN (SELECT map FROM owners)");
        // Every copy of the game generates a lasting one as it starts, and none may change it under those who play on
        // it.
        database.execute(
                """
                INSERT INTO generated_maps VALUES (?, ?, ?, CASE WHEN ? = 0 THEN now() + ? * interval '1 hour' END)
                ON CONFLICT (map) DO UPDATE SET outline = excluded.outline, chunks = excluded.chunks
                WHERE excluded.map NOT IN (SELECT map FROM owners)""",
                instance,
                SqlStore.JSON.write(new Outline(map.definition(), map.objects())),
                SqlStore.JSON.write(new Chunks(PlacedChunk.listOf(map.chunks()))),
                lasting ? 1 : 0,
                ClusterLimits.GENERATED_MAP_HOURS);
    }

    @Override
    public @Nullable PackedMap find(String instance) {
        return database.queryOne(
                "SELECT outline, chunks FROM generated_maps WHERE map = ?",
                row -> {
                    Outline outline = read(row.getString(1), Outline.class, instance);
                    Chunks chunks = read(row.getString(2), Chunks.class, instance);
                    return new PackedMap(outline.definition(), outline.objects(), PlacedChunk.mapOf(chunks.chunks()));
                },
                instance);
    }

    /** The same without the chunks. */
    @Nullable
    MirroredMap findOutline(String instance) {
        Outline outline = database.queryOne(
                "SELECT outline FROM generated_maps WHERE map = ?",
                row -> read(row.getString(1), Outline.class, instance),
                instance);
        return outline == null ? null : MirroredMap.ofGenerated(outline.definition(), outline.objects());
    }

    private <T> T read(String json, Class<T> type, String instance) {
        return SqlStore.JSON.read(json, type, database.name() + ": instance " + instance);
    }
}
