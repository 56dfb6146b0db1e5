package dev.terrace.cluster.internal.postgres;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.server.internal.cluster.GeneratedMaps;
import dev.terrace.store.internal.PackedMap;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.Json;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The content of generated instances as rows, so that whichever node is to run one can start it. */
record GeneratedMapTable(Database database) implements GeneratedMaps {
    private static final Json JSON = new Json();

    record Content(MapDefinition definition, List<MapObject> objects, List<Part> chunks) {}

    /** {@code body} is in Base64. */
    record Part(ChunkPos pos, ContentHash hash, String body) {}

    @Override
    public void share(String instance, PackedMap map, boolean lasting) {
        database.execute("DELETE FROM generated_maps WHERE expires < now() AND map NOT IN (SELECT map FROM owners)");
        List<Part> chunks = map.chunks().entrySet().stream()
                .map(chunk -> new Part(
                        chunk.getKey(),
                        chunk.getValue().hash(),
                        Base64.getEncoder().encodeToString(chunk.getValue().body())))
                .toList();
        // Every copy of the game generates a lasting one as it starts, and none may change it under those who play on
        // it.
        database.execute(
                """
                INSERT INTO generated_maps VALUES (?, ?, CASE WHEN ? = 0 THEN now() + ? * interval '1 hour' END)
                ON CONFLICT (map) DO UPDATE SET content = excluded.content
                WHERE excluded.map NOT IN (SELECT map FROM owners)""",
                instance,
                JSON.write(new Content(map.definition(), map.objects(), chunks)),
                lasting ? 1 : 0,
                ClusterLimits.GENERATED_MAP_HOURS);
    }

    @Override
    public @Nullable PackedMap find(String instance) {
        Content content = database.queryOne(
                "SELECT content FROM generated_maps WHERE map = ?",
                row -> JSON.read(row.getString(1), Content.class, database.name() + ": instance " + instance),
                instance);
        return content == null
                ? null
                : new PackedMap(
                        content.definition(),
                        content.objects(),
                        content.chunks().stream()
                                .collect(Collectors.toMap(
                                        Part::pos,
                                        part -> new PackedChunk(
                                                part.hash(), Base64.getDecoder().decode(part.body())))));
    }
}
