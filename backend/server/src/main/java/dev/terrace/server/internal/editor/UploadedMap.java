package dev.terrace.server.internal.editor;

import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads and checks a map that an editor has sent. It waits for the disk, so a worker runs it. */
final class UploadedMap {
    private final MapDefinition map;

    private UploadedMap(MapDefinition map) {
        this.map = map;
    }

    static Write.NewMap read(ByteString upload, WorldStore store) {
        Wire.WholeMap wire = MessageParser.wholeMap(upload.toByteArray());
        WorldLimits.checkRange(
                "the number of chunks in a new map", wire.getChunksCount(), 0, ServerLimits.MAX_CHUNKS_PER_NEW_MAP);
        WorldLimits.checkRange("the number of tile types", wire.getTypesCount(), 0, WorldLimits.MAX_TILE_TYPES);
        MapDefinition map = MapCodec.definitionOf(wire);
        UploadedMap checks = new UploadedMap(map);
        checks.checkLevel(map.spawn().z());
        map.tiles().types().stream()
                .flatMap(type -> type.images().stream())
                .distinct()
                .forEach(store::asset);
        List<MapObject> objects =
                wire.getObjectsList().stream().map(ObjectCodec::decode).toList();
        objects.forEach(checks::checkObject);
        map.levels().forEach(level -> WallIndex.of(level, objects));
        Map<ChunkPos, PackedChunk> chunks = new LinkedHashMap<>();
        for (Wire.ChunkBody body : wire.getChunksList()) {
            ChunkPos pos = ValueCodec.chunk(body.getAt());
            PackedChunk packed = new PackedChunk(
                    ValueCodec.hash(body.getHash()), body.getBody().toByteArray());
            checks.checkChunk(pos, packed.unpack());
            chunks.put(pos, packed);
        }
        return new Write.NewMap(map, chunks, objects);
    }

    private void checkChunk(ChunkPos pos, Chunk chunk) {
        checkLevel(pos.z());
        chunk.layers().forEach(layer -> checkLayer(pos.z(), layer.id()));
        for (String type : chunk.typeNames()) {
            if (map.tiles().find(type) == null) {
                throw new TerraceException("the new map has no tile type named " + type);
            }
        }
    }

    private void checkObject(MapObject object) {
        checkLayer(object.placement().z(), object.placement().layerId());
        if (!(object.role() instanceof Role.Wall)) {
            CellBox cells = object.placement().cells();
            WorldLimits.checkRange(
                    "an object's size in cells",
                    cells.widthCells() * cells.heightCells(),
                    1,
                    WorldLimits.MAX_CELLS_PER_EDIT);
        }
    }

    private void checkLevel(int z) {
        if (map.level(z) == null) {
            throw new TerraceException("the new map has no level " + z);
        }
    }

    private void checkLayer(int z, int layerId) {
        Level level = map.level(z);
        if (level == null || level.layer(layerId) == null) {
            throw new TerraceException("the new map has no layer " + layerId + " on level " + z);
        }
    }
}
