package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileCatalog;
import java.util.List;

/** Whole maps and their terrain sets, which only editors deal in. */
public final class MapCodec {
    private MapCodec() {}

    /** The bytes that an editor uploads to create a map. They hold all of it but its images and its generator. */
    public static ByteString toUpload(MapSource source) {
        MapDefinition map = source.definition();
        Wire.WholeMap.Builder wire = Wire.WholeMap.newBuilder()
                .setName(map.name())
                .setSpawn(ValueCodec.encode(map.spawn()))
                .setFreeMovement(map.movement() == Movement.FREE)
                .setActorsOverlap(map.actorsOverlap());
        if (map.ceiling() != null) {
            wire.setCeiling(map.ceiling());
        }
        map.tiles().types().forEach(type -> wire.addTypes(TileCodec.encode(type)));
        map.tiles().terrainSets().forEach(set -> wire.addTerrainSets(encode(set)));
        source.objects().forEach(object -> wire.addObjects(ObjectCodec.encode(object)));
        for (Level level : map.levels()) {
            wire.addLevels(LevelCodec.encode(level));
            for (ChunkPos pos : source.chunkPositions(level.z())) {
                PackedChunk packed = PackedChunk.of(source.chunk(pos));
                wire.addChunks(Wire.ChunkBody.newBuilder()
                        .setAt(ValueCodec.encode(pos))
                        .setHash(ValueCodec.encode(packed.hash()))
                        .setBody(ByteString.copyFrom(packed.body())));
            }
        }
        return wire.build().toByteString();
    }

    public static Wire.TerrainSet encode(TerrainSet set) {
        Wire.TerrainSet.Builder wire = Wire.TerrainSet.newBuilder()
                .setName(set.name())
                .setKind(Wire.TerrainSet.Kind.valueOf("KIND_" + set.kind()));
        set.materials()
                .forEach(material -> wire.addMaterials(Wire.TerrainSet.Material.newBuilder()
                        .setName(material.name())
                        .setArgb(material.argb())
                        .setWeight(material.weight())));
        set.members()
                .forEach(member -> wire.addMembers(Wire.TerrainSet.Member.newBuilder()
                        .setTile(TileCodec.encode(member.tile()))
                        .addAllLabels(member.labels())
                        .setWeight(member.weight())));
        return wire.build();
    }

    public static MapDefinition definitionOf(Wire.WholeMap wire) {
        TileCatalog tiles = catalogOf(wire.getTypesList(), wire.getTerrainSetsList());
        return MapDefinition.of(
                        wire.getName(),
                        wire.getLevelsList().stream().map(LevelCodec::decode).toList(),
                        tiles,
                        ValueCodec.cell(wire.getSpawn()))
                .withCeiling(wire.hasCeiling() ? wire.getCeiling() : null)
                .withMovement(wire.getFreeMovement() ? Movement.FREE : Movement.GRID)
                .withBodyCollision(!wire.getActorsOverlap());
    }

    /** The bytes that an editor uploads to change a tileset. */
    public static ByteString toUpload(Edit.SwapTiles swap) {
        return encode(swap).toByteString();
    }

    static Wire.SwapTiles encode(Edit.SwapTiles swap) {
        Wire.SwapTiles.Builder wire = Wire.SwapTiles.newBuilder();
        swap.expected().types().forEach(type -> wire.addExpectedTypes(TileCodec.encode(type)));
        swap.expected().terrainSets().forEach(set -> wire.addExpectedTerrainSets(encode(set)));
        swap.tiles().types().forEach(type -> wire.addTypes(TileCodec.encode(type)));
        swap.tiles().terrainSets().forEach(set -> wire.addTerrainSets(encode(set)));
        return wire.build();
    }

    public static Edit.SwapTiles decode(Wire.SwapTiles wire) {
        return new Edit.SwapTiles(
                catalogOf(wire.getExpectedTypesList(), wire.getExpectedTerrainSetsList()),
                catalogOf(wire.getTypesList(), wire.getTerrainSetsList()));
    }

    private static TileCatalog catalogOf(List<Wire.TileType> types, List<Wire.TerrainSet> terrainSets) {
        return new TileCatalog(
                types.stream().map(TileCodec::decode).toList(),
                terrainSets.stream().map(MapCodec::decode).toList());
    }

    public static TerrainSet decode(Wire.TerrainSet wire) {
        return new TerrainSet(
                wire.getName(),
                ValueCodec.constant(TerrainSet.Kind.class, wire.getKind()),
                wire.getMaterialsList().stream()
                        .map(material ->
                                new TerrainSet.Material(material.getName(), material.getArgb(), material.getWeight()))
                        .toList(),
                wire.getMembersList().stream()
                        .map(member -> new TerrainSet.Member(
                                TileCodec.decode(member.getTile()), member.getLabelsList(), member.getWeight()))
                        .toList());
    }
}
