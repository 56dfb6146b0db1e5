package dev.terrace.protocol.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Message;
import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.codec.ShortDelta;
import dev.terrace.protocol.internal.codec.TileCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.codec.WallCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.proto.ProtoMessage;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.Bytes;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallKind;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds what Terrace reads and writes against protoc, which is a second implementation of the encoding. */
class FixturesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures");
    private static final ContentHash HASH = ContentHash.fromBytes("0123456789abcdef".getBytes(UTF_8));

    static List<String> fixtures() throws IOException {
        try (Stream<Path> files = Files.list(FIXTURES)) {
            return files.map(file -> file.getFileName().toString().replace(".txtpb", ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void encodesAndParsesAsProtocDoes(String fixture) throws Exception {
        byte[] expected = protoc(fixture);
        ProtoMessage message = Protoc.parse(typeOf(fixture), expected);

        assertThat(message.toByteArray()).isEqualTo(expected);
        assertThat(Protoc.parseText(typeOf(fixture), message.toString())).isEqualTo(parseText(fixture));
    }

    @Test
    void everyMessageHasAFixture() throws IOException {
        Set<String> covered = new HashSet<>();
        for (String fixture : fixtures()) {
            collectTypes(parseText(fixture), covered);
        }

        assertThat(Protoc.messageTypes().stream().map(Descriptor::getFullName).filter(name -> !covered.contains(name)))
                .isEmpty();
    }

    @Test
    void aTickThatIsWrittenFieldByFieldIsWhatProtocMakes() throws Exception {
        Bytes.Writer left = new Bytes.Writer(0);
        left.varint(3);
        left.varint(300);
        PackedSteps steps = new PackedSteps();
        steps.add(0, Direction.E);
        steps.add(2, Direction.NW);
        steps.add(40, Direction.S);
        byte[] framed = BulkStream.frame(Wire.Bulk.newBuilder().setObjectGone(7));
        Bytes.Writer bulk = new Bytes.Writer(0);
        bulk.raw(framed, 0, framed.length);
        Wire.Actor actor = Wire.ServerMessage.parseFrom(protoc("tick")).getActors(0);

        ServerMessageWriter out = new ServerMessageWriter();
        out.text(Wire.ServerMessage.ENTERED_MAP_FIELD_NUMBER, "höhle");
        out.bytes(Wire.ServerMessage.ACTORS_LEFT_FIELD_NUMBER, left);
        out.bytes(Wire.ServerMessage.ACTOR_STEPS_FIELD_NUMBER, steps.bytes());
        out.actor(200, actor.toBuilder().clearId().build().toByteArray());
        out.number(Wire.ServerMessage.DONE_SEQUENCE_FIELD_NUMBER, 129);
        out.bytes(Wire.ServerMessage.BULK_FIELD_NUMBER, bulk);

        assertThat(out.finish()).isEqualTo(protoc("tick"));
    }

    @Test
    void movesArePackedAsTheirFixtureSpellsOut() throws Exception {
        PackedMoves moves = new PackedMoves();
        moves.add(0, new PackedMoves.Move(PackedMoves.Precision.EXACT, Direction.E, false, 0, -3));
        moves.add(1, new PackedMoves.Move(PackedMoves.Precision.ROUNDED, Direction.N, false, 1, 0));
        moves.add(4, new PackedMoves.Move(PackedMoves.Precision.CELL, Direction.S, true, 0, 2));
        ServerMessageWriter out = new ServerMessageWriter();

        moves.flushTo(out);

        assertThat(out.finish()).isEqualTo(protoc("moves"));
    }

    @Test
    void editsLoseNothingOnTheirWayThroughTheWorldsValues() throws Exception {
        List<Wire.Edit> edits = MessageParser.fromClient(protoc("edits")).getEditsList();

        assertThat(edits)
                .allSatisfy(wire -> assertThat(EditCodec.encode(ValueCodec.id(wire.getId()), EditCodec.decode(wire)))
                        .isEqualTo(wire));
        assertThat(((Edit.SetCells) EditCodec.decode(edits.get(0))).cells().get(0))
                .isEqualTo(new Edit.Cell(
                        new CellPos(-33, 32, 1),
                        2,
                        TileStack.of(Tile.of("grass"), new Tile("flower", 14, -3, 5, 200))));
    }

    @Test
    void aTileTypeLosesNothing() throws Exception {
        Wire.TileType wire = Wire.Bulk.parseFrom(protoc("tile-type")).getTileType();
        TileType type = TileCodec.decode(wire);

        assertThat(type.picture().frames().get(0)).isEqualTo(new Frame(HASH, 32, 64, 32, 48, 100));
        assertThat(TileCodec.encode(type)).isEqualTo(wire);
    }

    @Test
    void aWholeMapLosesNothing() throws Exception {
        Wire.WholeMap wire = Wire.WholeMap.parseFrom(protoc("whole-map"));
        MemoryMap map = new MemoryMap();

        map.finish(MapCodec.definitionOf(wire), List.of(ObjectCodec.decode(wire.getObjects(0))));

        assertThat(MapCodec.toUpload(map)).isEqualTo(wire.toByteString());
    }

    @Test
    void aWallCellLosesNothing() throws Exception {
        Wire.WallCell wire = Wire.Bulk.parseFrom(protoc("wall-cell")).getWallCell();
        WallCell cell = WallCodec.decode(wire, new WallGrid(256));

        assertThat(cell.polygons()).extracting(WallPolygon::kind).containsExactly(WallKind.SOLID, WallKind.BARRIER);
        assertThat(WallCodec.encode(cell, 3)).isEqualTo(wire);
        assertThatThrownBy(() -> WallCodec.decode(wire, new WallGrid(128))).hasMessageContaining("sticks out");
    }

    @Test
    void aDeltaNamesEachStackOnce() throws Exception {
        TileStack rock = TileStack.of(Tile.of("rock", Tile.FLIP_HORIZONTAL));
        List<CellChange> changes = List.of(
                new CellChange(2, 1023, rock), new CellChange(2, 7, TileStack.EMPTY), new CellChange(2, 5, rock));
        Wire.ChunkDelta delta =
                EditCodec.encodeDelta(new ChunkPos(-1, 2, -3), changes, Chunk.EMPTY.with(changes), HASH);

        assertThat(Wire.Bulk.newBuilder().setChunkDelta(delta).build().toByteArray())
                .isEqualTo(protoc("delta"));
        assertThat(EditCodec.decodeDelta(delta)).containsExactlyInAnyOrderElementsOf(changes);
    }

    @Test
    void aShortDeltaIsWhatProtocMakes() throws Exception {
        TileStack grass = TileStack.of("grass");
        TileStack rock = TileStack.of(Tile.of("rock", Tile.FLIP_HORIZONTAL));
        List<CellChange> changes = List.of(
                new CellChange(0, 0, grass),
                new CellChange(0, 1, grass),
                new CellChange(2, 5, rock),
                new CellChange(2, 7, TileStack.EMPTY),
                new CellChange(2, 1023, rock));
        Wire.Bulk expected = Wire.Bulk.parseFrom(protoc("short-delta"));

        assertThat(ShortDelta.frame(new ChunkPos(-1, 2, -3), changes))
                .isEqualTo(BulkStream.frame(expected.toBuilder()));
        assertThat(EditCodec.decodeDelta(expected.getChunkDelta())).containsExactlyInAnyOrderElementsOf(changes);
    }

    @Test
    void theBulkStreamMayBeCutAnywhere() throws Exception {
        List<Wire.Bulk> sent = List.of(Wire.Bulk.parseFrom(protoc("tile-type")), Wire.Bulk.parseFrom(protoc("offer")));
        ByteString whole = ByteString.copyFrom(sent.stream()
                .map(bulk -> ByteString.copyFrom(BulkStream.frame(bulk.toBuilder())))
                .toList());
        for (int cut = 0; cut <= whole.size(); cut++) {
            List<Wire.Bulk> read = new ArrayList<>();
            BulkStream stream = new BulkStream();
            stream.read(whole.substring(0, cut), read::add);
            stream.read(whole.substring(cut), read::add);

            assertThat(read).isEqualTo(sent);
        }
    }

    @Test
    void aBulkMessageThatClaimsTooMuchIsRefusedBeforeItIsRead() {
        assertThatThrownBy(() -> new BulkStream().read(ByteString.fromHex("ffffff7f"), bulk -> {}))
                .isInstanceOf(TerraceException.class)
                .hasMessageContaining("a bulk message's size");
    }

    /** A fixture's first line names its type. */
    private static Descriptor typeOf(String fixture) throws IOException {
        String header = Files.readAllLines(FIXTURES.resolve(fixture + ".txtpb")).get(0);
        return Protoc.type(header.substring(header.lastIndexOf('.') + 1));
    }

    private static Message parseText(String fixture) throws IOException {
        return Protoc.parseText(typeOf(fixture), Files.readString(FIXTURES.resolve(fixture + ".txtpb")));
    }

    private static byte[] protoc(String fixture) throws IOException {
        return Protoc.encode(typeOf(fixture), FIXTURES.resolve(fixture + ".txtpb"));
    }

    private static void collectTypes(Object value, Set<String> names) {
        if (value instanceof Message message) {
            names.add(message.getDescriptorForType().getFullName());
            message.getAllFields().values().forEach(field -> collectTypes(field, names));
        } else if (value instanceof List<?> values) {
            values.forEach(element -> collectTypes(element, names));
        }
    }
}
