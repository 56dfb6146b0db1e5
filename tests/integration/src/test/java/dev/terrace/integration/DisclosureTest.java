package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.terrain.KnownObjects;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.ChunkCodec;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DisclosureTest {
    /** The room from 5, 1 to 7, 2 has walls all round and a roof. */
    private static final String HOUSE = """
            level 0 FOG
              ....#####.
              ....#ABC#.
              ....#...#.
              ....#####.
              ..........
            level 1 FOG
              ____....._
              ____....._
              ____....._
              ____....._
              __________
            spawn 0 0 0
            """;

    private static final String TOUR = """
            join o 0 0 0
            grant o wings
            o step se -> ok
            o step se -> ok
            o step e -> ok
            o ascend -> ok
            o ascend -> ok
            o step e -> ok
            o step e -> ok
            o step e -> ok
            o target ghost -> not_visible
            o strike ghost -> not_visible
            o descend -> ok
            """;

    @TempDir
    Path folder;

    @Test
    void worldsThatDifferOnlyInsideASealedRoomSendIdenticalBytes() {
        List<ByteString> bare = bytesSentToObserver("bare", house("sight", "..."), stage -> stage.play(TOUR));
        List<ByteString> furnished = bytesSentToObserver("furnished", house("sight", "~=%"), stage -> {
            stage.world()
                    .edit(new Edit.PutObject(
                            MapObject.inCell(1, new CellPos(6, 2, 0), 0, Tile.of("bars"), new Role.Scenery())));
            stage.play("join ghost 5 2 0\n" + TOUR + "set 7 2 0 |\nghost step e -> ok");
        });

        assertThat(furnished).hasSizeGreaterThan(10).isEqualTo(bare);
    }

    @Test
    void withoutFogThoseWorldsDiffer() {
        assertThat(bytesSentToObserver("bare", house("", "..."), stage -> stage.play(TOUR)))
                .isNotEqualTo(bytesSentToObserver("furnished", house("", "~=%"), stage -> stage.play(TOUR)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "radius", "sight"})
    void aHiddenActorChangesNoByte(String fog) {
        String friend = "join friend 9 4 0\nfriend step w -> ok\nteleport friend 6 0 1\nexpect o sees friend\n";
        List<ByteString> alone = bytesSentToObserver("alone", house(fog, "..."), stage -> stage.play(TOUR + friend));
        List<ByteString> haunted = bytesSentToObserver(
                "haunted",
                house(fog, "..."),
                stage -> stage.play("status ghost invisible on\nstatus ghost lantern on\njoin ghost 0 4 0\n" + TOUR
                        + "teleport ghost 7 1 1\nghost step s -> ok\n" + friend + "leave ghost"));

        assertThat(haunted).isEqualTo(alone);
    }

    @Test
    void aPrivateLevelSendsNothingUntilAdmission() {
        try (ScenarioWorld stage = stage("level 0\n ..\nlevel 1 private\n ~_\nlevel 2\n ==\njoin o 1 0 0")) {
            SteppedPlayer o = stage.online("o");
            assertThat(Heard.offers(o)).allMatch(pos -> pos.z() == 0);
            assertThat(Heard.bulk(o).toString()).doesNotContain("water", "glass", "admitted_only");

            stage.play("admit o 1");
            assertThat(Heard.cell(o, 0, 0, 1)).isEqualTo("water");
        }
    }

    @Test
    void aPrivateLevelSendsNothingToOneWhoIsSentThereAndTurnedAway() {
        try (ScenarioWorld stage = stage("level 0\n ..\nlevel 1 private unlinked\n .~\njoin o 1 0 0")) {
            Shape box = new Shape.Box(Point.ZERO, Point.cornerOf(1, 1));
            Placement place = new Placement(1, 0, Point.cornerOf(1, 0), box, 0);
            stage.world()
                    .edit(new Edit.PutObject(
                            new MapObject(1, "", "", place, null, true, new Role.Wall(0, false), Map.of())));
            stage.play("teleport o 0 0 1\nexpect o at 1 0 0 standing");

            assertThat(Heard.bulk(stage.online("o")).toString()).doesNotContain("water", "admitted_only", "wall_cell");
        }
    }

    @Test
    void whatWasSeenOutlastsASpellOfAnotherFog() {
        try (ScenarioWorld stage =
                stage("level 0 sight\n " + ".".repeat(63) + "~\njoin o 60 0 0\nteleport o 0 0 0\nleave o")) {
            Level level = stage.world().server().maps().start().definition().level(0);
            stage.world().edit(new Edit.PutLevel(level.withPolicy(level.policy().withFog(Fog.RADIUS))));
            stage.play("rejoin o");
            stage.world().edit(new Edit.PutLevel(level));
            stage.play("teleport o 10 0 0\nrestart");

            assertThat(Heard.cell(stage.online("o"), 63, 0, 0)).isEqualTo("water");
        }
    }

    @Test
    void underSightFogAChangeIsLearntOnlyOnSeeingItAndIsRememberedAcrossLogins() {
        try (ScenarioWorld stage = stage("level 0 sight\n ./..~\njoin o 0 0 0")) {
            assertThat(Heard.cell(stage.online("o"), 4, 0, 0)).isEqualTo("water");
            stage.play("set 1 0 0 +\nset 4 0 0 =\nrestart\njoin newcomer 0 0 0\nleave newcomer");
            assertThat(Heard.cell(stage.online("o"), 4, 0, 0)).isEqualTo("water");

            stage.play("leave o\njoin stranger 0 0 0");
            assertThat(Heard.cell(stage.online("stranger"), 1, 0, 0)).isEqualTo("closed door");
            assertThat(Heard.cell(stage.online("stranger"), 2, 0, 0)).isEmpty();

            stage.play("leave stranger\nrejoin o\nset 1 0 0 /");
            assertThat(Heard.cell(stage.online("o"), 4, 0, 0)).isEqualTo("glass");
        }
    }

    @Test
    void underFogOnlyAClientThatAsksGetsDeltasWithoutAHash() {
        try (ScenarioWorld stage = stage("level 0 sight\n ./..~\njoin o 0 0 0")) {
            List<Wire.Bulk> heard = new ArrayList<>();
            BulkStream stream = new BulkStream();
            long[] bulkBytes = {0};
            Link link = LocalLink.to(end -> stage.world().server().accept(end, false))
                    .dial(new Link.Listener() {
                        @Override
                        public void onMessage(byte[] message) {
                            ByteString piece = MessageParser.fromServer(message).getBulk();
                            bulkBytes[0] += piece.size();
                            stream.read(piece, heard::add);
                        }

                        @Override
                        public void onClosed(String reason) {}
                    });
            link.send(Wire.ClientMessage.newBuilder()
                    .setHello(
                            Wire.Hello.newBuilder().setVersion(Protocol.VERSION).setName("plain"))
                    .build()
                    .toByteArray());
            for (int tick = 0; tick < 20; tick++) {
                stage.world().tick();
                link.send(Wire.ClientMessage.newBuilder()
                        .setReceivedBulkBytes(bulkBytes[0])
                        .build()
                        .toByteArray());
            }
            stage.play("set 4 0 0 =");

            assertThat(Heard.cell(stage.online("o"), 4, 0, 0)).isEqualTo("glass");
            assertThat(Heard.bulk(stage.online("o")))
                    .filteredOn(Wire.Bulk::hasChunkDelta)
                    .isNotEmpty()
                    .allMatch(bulk -> bulk.getChunkDelta().getHash().isEmpty());
            assertThat(heard)
                    .filteredOn(Wire.Bulk::hasChunkDelta)
                    .last()
                    .extracting(bulk -> ValueCodec.hash(bulk.getChunkDelta().getHash()))
                    .isEqualTo(ChunkCodec.hash(Heard.chunk(stage.online("o"), new ChunkPos(0, 0, 0))));
        }
    }

    @Test
    void radiusFogSendsOnlyTheScopeCircleWhateverTheCameraAsks() {
        try (ScenarioWorld stage = stage("level 0 radius\n .#" + ".".repeat(70) + "\njoin o 0 0 0")) {
            stage.client("o").camera().lookAt(60, 0, 0, 160);
            stage.online("o")
                    .sendRaw(Wire.ClientMessage.newBuilder()
                            .setView(Wire.View.newBuilder()
                                    .setDistanceCells(160)
                                    .setCamera(ValueCodec.encode(new CellPos(60, 0, 0))))
                            .addWantedChunks(ValueCodec.encode(new ChunkPos(1, 0, 0)))
                            .build()
                            .toByteArray());
            stage.world().settle();

            assertThat(IntStream.range(0, 72)
                            .filter(x -> !Heard.cell(stage.online("o"), x, 0, 0).isEmpty()))
                    .as("1,000 units are 31.25 cells")
                    .containsExactlyElementsOf(IntStream.range(0, 32).boxed().toList());
        }
    }

    @Test
    void aBuildersFreeCameraSeesAll() {
        try (ScenarioWorld stage = stage(house("sight", "~~~") + "join ghost 5 2 0")) {
            SteppedPlayer builder = stage.world().join(ClientOptions.of("b").asBuilder());
            assertThat(Heard.cell(builder, 6, 1, 0)).isEmpty();
            builder.client().camera().lookAt(0, 0, 0, 32);
            stage.world().settle();

            assertThat(Heard.cell(builder, 6, 1, 0)).isEqualTo("water");
            assertThat(builder.client().actors().named("ghost")).isNotNull();
        }
    }

    @Test
    void playersGetWhatAnObjectLooksLikeAndLearnThatItIsGoneOnlyOnSeeingItsPlace() {
        try (ScenarioWorld stage = stage("level 0\n ./...\njoin o 0 0 0")) {
            MapObject stairs = new MapObject(
                    77,
                    "stairs",
                    "secret",
                    Placement.ofCell(new CellPos(3, 0, 0), 0),
                    Tile.of("bars"),
                    true,
                    new Role.Portal("vault", CellPos.ORIGIN),
                    Map.of("code", new Property.Text("secret")));
            stage.world().edit(new Edit.PutObject(stairs));
            stage.world()
                    .edit(new Edit.PutObject(
                            MapObject.inCell(78, new CellPos(2, 0, 0), 0, Tile.of("glass"), new Role.Trigger())));
            KnownObjects known = stage.client("o").map().objects();
            assertThat(known.all()).singleElement().extracting(MapObject::role).isEqualTo(new Role.Scenery());
            assertThat(Heard.bulk(stage.online("o")).toString())
                    .contains("stairs")
                    .doesNotContain("secret", "vault", "glass");

            stage.play("set 1 0 0 +");
            stage.world().edit(new Edit.RemoveObject(77));
            assertThat(known.all()).hasSize(1);
            stage.play("set 1 0 0 /");
            assertThat(known.all()).isEmpty();
        }
    }

    @Test
    void changingLevelDownloadsNothingTwiceAndLeavesNoStaleActor() {
        String air = IntStream.rangeClosed(1, 5)
                .mapToObj(z -> "level " + z + "\n " + "_".repeat(z + 2) + "\n")
                .collect(Collectors.joining());
        try (ScenarioWorld stage =
                stage("level 0\n ...\n" + air + "join ground 0 0 0\njoin f 1 0 0\ngrant f wings\nf ascend -> ok")) {
            SteppedPlayer flyer = stage.online("f");
            for (int round = 0; round < 3; round++) {
                stage.play("f ascend -> ok\n".repeat(5) + "expect f misses ground\n" + "f descend -> ok\n".repeat(5));
            }
            stage.play("f ascend -> ok\nf ascend -> ok");
            for (int i = 0; i < 4; i++) {
                flyer.client().movement().ascend();
                flyer.client().movement().descend();
            }
            stage.world().settle();

            assertThat(flyer.client().traffic().chunksDownloaded()).isEqualTo(6);
            assertThat(flyer.client().actors().all())
                    .extracting(RemoteActor::name)
                    .containsExactly("f", "ground");
            assertThat(stage.client("ground").actors().all())
                    .extracting(RemoteActor::z)
                    .containsExactly(0, 2);
            assertThat(flyer.client().player().state().lowestLevel()).isZero();
            assertThat(flyer.client().player().state().highestLevel()).isEqualTo(5);
        }
    }

    private static String house(String fog, String inside) {
        return HOUSE.replace("FOG", fog).replace("ABC", inside);
    }

    private ScenarioWorld stage(String text) {
        return Scenario.parse("test", text).stageIn(folder);
    }

    private List<ByteString> bytesSentToObserver(String name, String drawing, Consumer<ScenarioWorld> script) {
        return TwinWorlds.bytesSent(Scenario.parse(name, drawing).stageIn(folder.resolve(name)), script);
    }
}
