package dev.terrace.web.internal.parity;

import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.codec.WallCodec;
import dev.terrace.protocol.internal.proto.ProtoMessage;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.render.internal.mesh.MeshContext;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.ChunkCodec;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileTypes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;

/** Runs on the JVM and in a browser, and must give the same answers in both. A question is a kind, a colon and Base64. */
public final class ParityProgram {
    private ParityProgram() {}

    public static void main(String[] questions) {
        for (String question : questions) {
            report(answer(question));
        }
    }

    /** A message as it is encoded again, or the checksums of the meshes of a map whose chunks are not compressed. */
    static String answer(String question) {
        int colon = question.indexOf(':');
        byte[] bytes = Base64.getDecoder().decode(question.substring(colon + 1));
        return switch (question.substring(0, colon)) {
            case "terrace.ClientMessage" -> text(MessageParser.fromClient(bytes));
            case "terrace.ServerMessage" -> text(MessageParser.fromServer(bytes));
            case "terrace.Build" -> text(Wire.Build.parseFrom(bytes));
            case "terrace.Bulk" -> text(Wire.Bulk.parseFrom(bytes));
            case "terrace.WholeMap" -> text(Wire.WholeMap.parseFrom(bytes));
            case "map" -> meshMap(Wire.WholeMap.parseFrom(bytes));
            case "wall" -> meshWalls(Wire.WallCell.parseFrom(bytes));
            default -> throw new IllegalArgumentException(question);
        };
    }

    static Level wallLevel() {
        return Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "ground")));
    }

    private static String text(ProtoMessage message) {
        return Base64.getEncoder().encodeToString(message.toByteArray());
    }

    private static String meshMap(Wire.WholeMap wire) {
        Map<ChunkPos, Chunk> chunks = new LinkedHashMap<>();
        for (Wire.ChunkBody body : wire.getChunksList()) {
            chunks.put(
                    ValueCodec.chunk(body.getAt()),
                    ChunkCodec.decode(body.getBody().toByteArray()));
        }
        List<MapObject> objects =
                wire.getObjectsList().stream().map(ObjectCodec::decode).toList();
        DecodedMap map = new DecodedMap(MapCodec.definitionOf(wire), chunks);
        Map<ChunkPos, List<MapObject>> objectsByChunk = Mesher.byChunk(objects);
        Mesher mesher = new Mesher();
        List<String> checksums = new ArrayList<>();
        for (ViewMode view : ViewMode.values()) {
            MeshStyle style = MeshStyle.inPlay(view);
            chunks.forEach((pos, chunk) -> {
                Level level = map.level(pos.z());
                checksums.add(checksum(mesher.mesh(pos, chunk, level, map, style)));
                checksums.add(checksum(mesher.meshObjects(
                        pos, objectsByChunk.getOrDefault(pos, List.of()), level, map.types(), style)));
            });
        }
        return String.join(" ", checksums);
    }

    private static String meshWalls(Wire.WallCell wire) {
        WallCell cell = WallCodec.decode(wire, WallGrid.of(wallLevel()));
        List<String> checksums = new ArrayList<>();
        for (ViewMode view : ViewMode.values()) {
            checksums.add(checksum(new Mesher().meshWalls(cell, wallLevel(), MeshStyle.inPlay(view))));
        }
        return String.join(" ", checksums);
    }

    /** The number of quads, and a hash of all that a painter reads of them. */
    private static String checksum(Mesh mesh) {
        ByteBuffer bytes = ByteBuffer.allocate(mesh.size() * (40 + Quad.CORNERS * 24));
        for (int quad = 0; quad < mesh.size(); quad++) {
            bytes.putLong(mesh.key(quad))
                    .putInt(mesh.argb(quad))
                    .putInt(mesh.cellX(quad))
                    .putInt(mesh.cellY(quad));
            Picture picture = mesh.picture(quad);
            if (picture != null) {
                Frame frame = picture.frames().get(0);
                bytes.putInt(frame.xPx())
                        .putInt(frame.yPx())
                        .putInt(frame.widthPx())
                        .putInt(frame.heightPx());
            }
            for (int corner = 0; corner < Quad.CORNERS; corner++) {
                bytes.putFloat(mesh.xPx(quad, corner))
                        .putFloat(mesh.yPx(quad, corner))
                        .putInt(mesh.uSteps(quad, corner))
                        .putInt(mesh.vSteps(quad, corner))
                        .putInt(mesh.groundXSteps(quad, corner))
                        .putInt(mesh.groundYSteps(quad, corner));
            }
        }
        return mesh.size() + "/" + ContentHash.of(bytes.array());
    }

    @JSBody(params = "answer", script = "globalThis.answers.push(answer);")
    private static native void report(String answer);

    private record DecodedMap(MapDefinition definition, Map<ChunkPos, Chunk> chunks) implements MeshContext {
        @Override
        public Level level(int z) {
            return definition.levels().stream()
                    .filter(level -> level.z() == z)
                    .findFirst()
                    .orElse(null);
        }

        @Override
        public TileTypes types() {
            return definition.tiles();
        }

        @Override
        public Chunk chunk(int chunkX, int chunkY, int z) {
            return chunks.get(new ChunkPos(chunkX, chunkY, z));
        }
    }
}
