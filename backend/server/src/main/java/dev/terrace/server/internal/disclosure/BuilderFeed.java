package dev.terrace.server.internal.disclosure;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileCatalog;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells an editor what no player is told: all of its map's definition, and the news of building. */
final class BuilderFeed {
    /** The kinds that describe a state, and are left out while that stays the same. */
    private static final Set<Wire.BuildNews.KindCase> STATES =
            Set.of(Wire.BuildNews.KindCase.MAPS, Wire.BuildNews.KindCase.CURSORS);

    private final RunningMap map;
    private final BulkChannel channel;
    private final DefinitionFeed definitions;
    private final Map<Wire.BuildNews.KindCase, Wire.BuildNews> latest = new EnumMap<>(Wire.BuildNews.KindCase.class);
    private final Set<Wire.BuildNews.KindCase> unsent = new LinkedHashSet<>();
    private final Map<ChunkPos, Boolean> editedToEmpty = new LinkedHashMap<>();
    private @Nullable MapDefinition outlined;
    private int sentTypes;
    private int sentSets;

    BuilderFeed(RunningMap map, BulkChannel channel, DefinitionFeed definitions) {
        this.map = map;
        this.channel = channel;
        this.definitions = definitions;
    }

    void add(Wire.BuildNews news) {
        if (!news.equals(latest.put(news.getKindCase(), news)) || !STATES.contains(news.getKindCase())) {
            unsent.add(news.getKindCase());
        }
    }

    boolean isIdle() {
        TileCatalog tiles = map.definition().tiles();
        return unsent.isEmpty()
                && editedToEmpty.isEmpty()
                && sentTypes == tiles.types().size()
                && sentSets == tiles.terrainSets().size();
    }

    void send() {
        map.changedChunks().forEach(this::noteEdit);
        sendOutline();
        for (var kinds = unsent.iterator(); kinds.hasNext() && channel.hasRoom(); kinds.remove()) {
            send(requireNonNull(latest.get(kinds.next())).toBuilder());
        }
        if (!editedToEmpty.isEmpty() && channel.hasRoom()) {
            Wire.BuildNews.Chunks.Builder chunks = Wire.BuildNews.Chunks.newBuilder();
            editedToEmpty.forEach((pos, empty) -> {
                if (empty) {
                    chunks.addEmpty(ValueCodec.encode(pos));
                } else {
                    chunks.addFilled(ValueCodec.encode(pos));
                }
            });
            editedToEmpty.clear();
            send(Wire.BuildNews.newBuilder().setEditedChunks(chunks));
        }
        sendCatalog(map.definition().tiles());
    }

    private void noteEdit(long key) {
        ChunkVersion version = map.chunks().get(key);
        if (version != null && editedToEmpty.size() < ServerLimits.MAX_SURVEYED_CHUNKS) {
            editedToEmpty.put(version.pos(), version.chunk().isEmpty());
        }
    }

    @SuppressWarnings("ReferenceEquality") // A changed definition is a new object, and comparing deeply is slow.
    private void sendOutline() {
        MapDefinition definition = map.definition();
        if (outlined == definition) {
            return;
        }
        outlined = definition;
        definitions.catchUp();
        definition.levels().forEach(level -> definitions.sendLevel(level.z()));
        Wire.BuildNews.Outline.Builder outline = Wire.BuildNews.Outline.newBuilder()
                .setSpawn(ValueCodec.encode(definition.spawn()))
                .setActorsOverlap(definition.actorsOverlap())
                .setTileTypes(definition.tiles().types().size())
                .setTerrainSets(definition.tiles().terrainSets().size());
        send(Wire.BuildNews.newBuilder()
                .setOutline(definition.ceiling() == null ? outline : outline.setCeiling(definition.ceiling())));
    }

    private void sendCatalog(TileCatalog tiles) {
        while (sentTypes < tiles.types().size() && channel.hasRoom()) {
            definitions.sendType(tiles.types().get(sentTypes++).name());
        }
        while (sentSets < tiles.terrainSets().size() && channel.hasRoom()) {
            send(Wire.BuildNews.newBuilder()
                    .setTerrainSet(MapCodec.encode(tiles.terrainSets().get(sentSets++))));
        }
    }

    /** Leaves out what would end the connection by its size, which only a vast terrain set does. */
    private void send(Wire.BuildNews.Builder news) {
        byte[] framed = BulkStream.frame(Wire.Bulk.newBuilder().setBuildNews(news));
        if (framed.length <= Protocol.MAX_BULK_BYTES) {
            channel.add(framed);
        }
    }
}
