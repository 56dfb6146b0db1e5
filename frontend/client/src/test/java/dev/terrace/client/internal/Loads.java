package dev.terrace.client.internal;

import dev.terrace.client.internal.terrain.ChunkMesher;
import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.LevelCodec;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.codec.TileCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.ContentHash;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Messages that cost a client much more than their size. */
final class Loads {
    static final Wire.Property DATA = Wire.Property.newBuilder()
            .setItems(Wire.Property.Members.newBuilder()
                    .addAllMembers(Collections.nCopies(
                            30_000, Wire.Property.newBuilder().setFlag(true).build())))
            .build();
    static final PackedChunk MANY_LAYERS = manyLayers();
    static final byte[] SWELLING = emptyNotices(1 << 18);
    static final byte[] FAR_OFFERS = bulk(Collections.nCopies(
            50_000,
            Wire.Bulk.newBuilder()
                    .setChunkOffer(
                            Wire.ChunkOffer.newBuilder().setAt(ValueCodec.encode(new ChunkPos(1 << 20, 1 << 20, 0))))));

    private static final int IMAGE_BYTES = 1 << 20;

    private Loads() {}

    static byte[] emptyNotices(int count) {
        return Wire.ServerMessage.newBuilder()
                .addAllNotices(Collections.nCopies(count, Wire.Notice.getDefaultInstance()))
                .build()
                .toByteArray();
    }

    static Wire.TileType tileType(String name) {
        Wire.TileType.Builder type = stillType(name, new ContentHash(1, 2)).toBuilder();
        Wire.Picture.Frame frame =
                type.getPicture().getFrames(0).toBuilder().setDurationMs(1).build();
        type.getPictureBuilder().clearFrames().addAllFrames(Collections.nCopies(1000, frame));
        return type.build();
    }

    static Wire.Level.Builder level(int z) {
        Wire.Level.Builder level = MockServer.level(z);
        Wire.Layer.Image image = Wire.Layer.Image.newBuilder()
                .setType("t")
                .setWidthPx(1)
                .setHeightPx(1)
                .build();
        Wire.Layer layer = LevelCodec.encode(Level.of(z, Grid.of(1, 1), List.of(Layer.of(0, "sky"))))
                .getLayers(0);
        return level.addLayers(layer.toBuilder().addAllImages(Collections.nCopies(8000, image)));
    }

    static Wire.MapObject.Builder object(int id) {
        return ObjectCodec.encode(MapObject.inCell(id, CellPos.ORIGIN, 0, null, new Role.Scenery())).toBuilder();
    }

    static byte[] doors(int round) {
        return bulk(IntStream.range(round * 5000, (round + 1) * 5000)
                .mapToObj(id -> {
                    Wire.MapObject.Builder door = object(id).setDoor(Wire.MapObject.Door.getDefaultInstance());
                    door.getAnchorBuilder().setY((long) id * ChunkPos.SIDE_CELLS * Point.SUBUNITS_PER_CELL);
                    door.getShapeBuilder().getPointsBuilder(0).setX(16_000L * Point.SUBUNITS_PER_CELL);
                    return Wire.Bulk.newBuilder().setObject(door);
                })
                .toList());
    }

    static Wire.Actor.Builder actor(int id) {
        return Wire.Actor.newBuilder()
                .setId(id)
                .setSizeCells(1)
                .setAppearance("player")
                .addData(DATA);
    }

    static Wire.WallCell.Builder wallCell(int x) {
        Wire.WallCell.Polygon triangle = Wire.WallCell.Polygon.newBuilder()
                .addAllXs(List.of(0, 9, 0))
                .addAllYs(List.of(0, 0, 9))
                .addAllOutline(List.of(true, true, true))
                .build();
        return Wire.WallCell.newBuilder()
                .setAt(Wire.Address.newBuilder().setX(x))
                .addAllPolygons(Collections.nCopies(10_000, triangle));
    }

    static Wire.BuildNews.Builder editedChunks(int y) {
        Wire.BuildNews.Builder news = Wire.BuildNews.newBuilder();
        IntStream.range(0, 10_000)
                .forEach(x -> news.getEditedChunksBuilder().addFilled(ValueCodec.encode(new ChunkPos(x, y, 0))));
        return news;
    }

    static Wire.Address address(int number) {
        return ValueCodec.encode(new ChunkPos(number % 32, number / 32, 0));
    }

    static void sendChunk(MockServer server, int number, PackedChunk chunk) {
        ByteString hash = ValueCodec.encode(chunk.hash());
        server.say(Wire.Bulk.newBuilder()
                .setChunkOffer(
                        Wire.ChunkOffer.newBuilder().setAt(address(number)).setHash(hash)));
        server.say(Wire.Bulk.newBuilder()
                .setChunkBody(Wire.ChunkBody.newBuilder()
                        .setAt(address(number))
                        .setHash(hash)
                        .setBody(ByteString.copyFrom(chunk.body()))));
    }

    static Wire.ChunkDelta.Builder delta(Wire.Address at, int layers, int cellsPerLayer) {
        Wire.ChunkDelta.Builder delta =
                Wire.ChunkDelta.newBuilder().setAt(at).setHash(ValueCodec.encode(new ContentHash(1, 2)));
        for (int layer = 0; layer < layers; layer++) {
            delta.addFillsBuilder().setLayer(layer).addAllCells(Collections.nCopies(cellsPerLayer, 0));
        }
        return delta;
    }

    static void sendImage(MockServer server, int number) {
        byte[] image = ByteBuffer.allocate(IMAGE_BYTES).putInt(number).array();
        ContentHash hash = ContentHash.of(image);
        server.say(Wire.Bulk.newBuilder().setTileType(stillType("t" + number, hash)));
        server.say(Wire.Bulk.newBuilder()
                .setAssetPart(Wire.AssetPart.newBuilder()
                        .setHash(ValueCodec.encode(hash))
                        .setTotalBytes(IMAGE_BYTES)
                        .setData(ByteString.copyFrom(image))));
    }

    private static Wire.TileType stillType(String name, ContentHash image) {
        return TileCodec.encode(TileType.of(name, Picture.still(image, 0, 0, 1, 1), Traits.NONE));
    }

    private static byte[] bulk(List<Wire.Bulk.Builder> messages) {
        ByteString stream = ByteString.copyFrom(messages.stream()
                .map(BulkStream::frame)
                .map(ByteString::copyFrom)
                .toList());
        return Wire.ServerMessage.newBuilder().setBulk(stream).build().toByteArray();
    }

    private static PackedChunk manyLayers() {
        TileStack tall = new TileStack(Collections.nCopies(WorldLimits.MAX_TILES_PER_STACK, Tile.of("t")));
        return PackedChunk.of(new Chunk(IntStream.range(0, 256)
                .mapToObj(id -> ChunkLayer.of(id, cell -> tall))
                .toList()));
    }

    /** Each takes a mebibyte. */
    static final class LargeMeshes implements ChunkMesher<byte[]> {
        @Override
        public byte[] mesh(Input input) {
            return new byte[1 << 20];
        }

        @Override
        public long heapBytes(byte[] mesh) {
            return mesh.length;
        }

        @Override
        public void free(byte[] mesh) {}

        @Override
        public boolean isAffected(Side side, KnownChunk before, KnownChunk after) {
            return false;
        }
    }
}
