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
import dev.terrace.server.internal.storage.WorldTilesets;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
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
    private final EditorCatalog catalog;
    /** The types that the editor has been offered, by name. */
    private final Map<String, TileType> types = new HashMap<>();

    private final Set<String> unsentTypes = new LinkedHashSet<>();
    private @Nullable MapDefinition outlined;

    private int sentSets;

    BuilderFeed(RunningMap map, BulkChannel channel, DefinitionFeed definitions, WorldTilesets tilesets) {
        catalog = new EditorCatalog(tilesets);
        this.map = map;
        this.channel = channel;
        this.definitions = definitions;
    }

    void add(Wire.BuildNews news) {
        if (!news.equals(latest.put(news.getKindCase(), news)) || !STATES.contains(news.getKindCase())) {
            unsent.add(news.getKindCase());
        }
    }

    void include(String tileset) {
        catalog.include(tileset);
    }

    boolean isIdle() {
        return unsent.isEmpty()
                && editedToEmpty.isEmpty()
                && !catalog.isOutdated(map.definition())
                && unsentTypes.isEmpty()
                && sentSets == catalog.offered().terrainSets().size();
    }

    void send() {
        map.running().changedChunks().forEach(this::noteEdit);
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
        sendCatalog(catalog.offered());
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
        if (catalog.isOutdated(definition)) {
            updateCatalog(definition);
        } else if (outlined == definition) {
            return;
        }
        outlined = definition;
        definitions.catchUp();
        definition.levels().forEach(level -> definitions.sendLevel(level.z()));
        Wire.BuildNews.Outline.Builder outline = Wire.BuildNews.Outline.newBuilder()
                .setSpawn(ValueCodec.encode(definition.spawn()))
                .setActorsOverlap(definition.actorsOverlap())
                .setTileTypes(catalog.offered().types().size())
                .setTerrainSets(catalog.offered().terrainSets().size())
                .setKeptTerrainSets(sentSets)
                .addAllTilesets(catalog.tilesets())
                .addAllUnsentTilesets(catalog.unsentTilesets());
        send(Wire.BuildNews.newBuilder()
                .setOutline(definition.ceiling() == null ? outline : outline.setCeiling(definition.ceiling())));
    }

    private void updateCatalog(MapDefinition definition) {
        List<TerrainSet> sent = catalog.offered().terrainSets().subList(0, sentSets);
        catalog.update(definition);
        TileCatalog tiles = catalog.offered();
        int firstChanged = Arrays.mismatch(sent.toArray(), tiles.terrainSets().toArray());
        sentSets = firstChanged < 0 ? sentSets : firstChanged;
        for (String name : List.copyOf(types.keySet())) {
            if (tiles.find(name) == null) {
                types.remove(name);
                unsentTypes.remove(name);
                channel.add(BulkStream.frame(Wire.Bulk.newBuilder().setTileTypeGone(name)));
            }
        }
        for (TileType type : tiles.types()) {
            if (!type.equals(types.put(type.name(), type))) {
                unsentTypes.add(type.name());
            }
        }
    }

    private void sendCatalog(TileCatalog tiles) {
        for (var names = unsentTypes.iterator(); names.hasNext() && channel.hasRoom(); names.remove()) {
            String name = names.next();
            if (map.definition().tiles().find(name) != null) {
                definitions.sendType(name);
            } else {
                definitions.sendWorldType(requireNonNull(tiles.find(name)));
            }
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
