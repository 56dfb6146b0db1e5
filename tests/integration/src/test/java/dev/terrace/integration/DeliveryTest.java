package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeliveryTest {
    private static final ChunkPos HOME = new ChunkPos(0, 0, 0);

    @TempDir
    Path folder;

    @Test
    void sendsTheChunksInViewNearestFirstWithTheirImage() {
        MemoryMap map = Fields.map("main", 5, 1);
        try (SteppedWorld world = Fields.world(folder, 5)) {
            SteppedPlayer a = world.connect(ClientOptions.of("a"));
            a.client().camera().follow(96);
            world.settle();

            List<ChunkPos> offers = Heard.offers(a);
            assertThat(offers)
                    .hasSize(49)
                    .isSortedAccordingTo(Comparator.comparingInt(pos -> pos.x() * pos.x() + pos.y() * pos.y()));
            assertThat(offers).allSatisfy(pos -> assertThat(Heard.chunk(a, pos)).isEqualTo(map.chunk(pos)));
            ContentHash image = map.definition().tiles().types().get(0).images().get(0);
            assertThat(a.client().map().images().get(image)).isEqualTo(map.asset(image));
        }
    }

    @Test
    void capsTheViewDistance() throws IOException {
        WorldFolder stored = Fields.folder(folder, Fields.map("main", 1, 1));
        Files.writeString(folder.resolve("world.toml"), "view_distance_cells = 64");
        try (SteppedWorld world = new SteppedWorld(stored, Game.NONE)) {
            SteppedPlayer a = world.connect(ClientOptions.of("a"));
            a.client().camera().follow(1000);
            world.settle();

            assertThat(Heard.offers(a)).hasSize(25);
        }
    }

    @Test
    void aFastLinkFillsUp() {
        try (SteppedWorld world = Fields.world(folder, 6)) {
            int bytesPerTick = 4_000;
            SteppedPlayer a = world.connect(ClientOptions.of("a").withLink(1, bytesPerTick));
            a.client().camera().follow(160);
            int ticks = world.settle();

            long leastTicks = a.client().traffic().bytes() / bytesPerTick;
            assertThat(a.client().traffic().chunksDownloaded()).isEqualTo(121);
            assertThat((long) ticks)
                    .as("ticks, of which 20 are the login's round trips")
                    .isLessThan(leastTicks * 5 / 4 + 20);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 100", "2, 100", "3, 250"})
    void onASlowLinkAStepDoesNotQueueBehindTerrain(int latencyTicks, int bytesPerTick) {
        try (SteppedWorld world = Fields.world(folder, 6)) {
            SteppedPlayer a = world.connect(ClientOptions.of("a").withLink(latencyTicks, bytesPerTick));
            a.client().camera().follow(160);
            world.tickUntil(() -> Heard.chunk(a, HOME) != null);
            world.tick(20);

            for (int i = 0; i < 12; i++) {
                int x = a.self().x();
                a.client().commands().step(Direction.E, StopRule.NONE);
                assertThat(world.tickUntil(() -> a.self().x() > x)).isLessThanOrEqualTo(2 * latencyTicks + 6);
                world.tick(5);
            }
            assertThat(a.client().traffic().chunksDownloaded())
                    .as("still loading")
                    .isBetween(5L, 120L);
        }
    }

    @Test
    void aTeleportDropsWhatIsQueuedAndSendsTheDestinationFirst() {
        try (SteppedWorld world = Fields.world(folder, 12)) {
            SteppedPlayer a = world.connect(ClientOptions.of("a").withLink(0, 500));
            a.client().camera().follow(96);
            world.tickUntil(() -> Heard.chunk(a, HOME) != null);
            CellPos far = new CellPos(-9 * 32 + 16, 16, 0);
            world.change("a", new ActorChange.Teleport(far));
            world.tickUntil(() -> Heard.chunk(a, far.chunk()) != null);
            world.settle();

            List<ChunkPos> bodies = Heard.bulk(a).stream()
                    .filter(Wire.Bulk::hasChunkBody)
                    .map(bulk -> ValueCodec.chunk(bulk.getChunkBody().getAt()))
                    .toList();
            int arrival = bodies.indexOf(far.chunk());
            assertThat(bodies.subList(0, arrival)).hasSizeLessThan(10).allMatch(pos -> pos.x() > -4);
            assertThat(bodies.subList(arrival, bodies.size())).hasSize(49).allMatch(pos -> pos.x() < -5);
        }
    }

    @Test
    void anEditReachesThoseWhoHoldTheChunkAsASmallDelta() {
        try (SteppedWorld world = Fields.world(folder, 2)) {
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            long before = a.client().traffic().bytes();
            world.edit(Fields.mark(3, 4));

            assertThat(Heard.cell(a, 3, 4, 0)).isEqualTo("grass0 grass1");
            assertThat(a.client().traffic().bytes() - before).isLessThan(64);
        }
    }

    @Test
    void anEditAtAnyMomentOfAChunksTransitArrives() {
        try (SteppedWorld world = Fields.world(folder, 1)) {
            for (int delay = 0; delay < 30; delay++) {
                SteppedPlayer player =
                        world.connect(ClientOptions.of("p" + delay).withLink(2, 300));
                world.tick(delay);
                world.edit(Fields.mark(delay, 0));

                assertThat(Heard.chunk(player, HOME))
                        .isEqualTo(world.server()
                                .maps()
                                .start()
                                .chunks()
                                .get(HOME.key())
                                .chunk());
                assertThat(player.client().traffic().chunksDownloaded()).isEqualTo(4);
                player.client().close();
            }
        }
    }

    @Test
    void aCrowdsStepsTakeUnderTwoBytesEach() {
        try (SteppedWorld world = Fields.world(folder, 2)) {
            List<SteppedPlayer> crowd = IntStream.range(0, 40)
                    .mapToObj(i -> world.connect(ClientOptions.of("p" + i)))
                    .toList();
            world.settle();
            for (int i = 0; i < crowd.size(); i++) {
                CellPos place = new CellPos(2 * (i % 8), 2 * (i / 8), 0);
                world.change("p" + i, new ActorChange.Teleport(place.plus(0, -8, 0)));
            }
            world.settle();
            SteppedPlayer watcher = crowd.get(0);
            watcher.received().clear();
            crowd.subList(1, 40).forEach(player -> player.client().commands().step(Direction.SE, StopRule.NONE));
            world.settle();

            assertThat(watcher.client().actors().named("p39").position()).isEqualTo(new CellPos(15, 1, 0));
            assertThat(watcher.received())
                    .singleElement()
                    .extracting(ByteString::size)
                    .isEqualTo(2 + 39);
        }
    }

    @Test
    void aClientThatStopsReadingIsDroppedAndOthersPlayOn() {
        try (SteppedWorld world = Fields.world(folder, 1)) {
            SteppedPlayer deaf = world.join(ClientOptions.of("deaf"));
            SteppedPlayer other = world.join(ClientOptions.of("other"));
            deaf.setBytesPerTick(0);
            String chatter = "x".repeat(100_000);
            int ticks = world.tickUntil(() -> {
                OnlinePlayer player = world.server().players().named("deaf");
                if (player != null) {
                    player.tell(chatter);
                }
                return player == null;
            });

            assertThat(ticks * chatter.length())
                    .isBetween(ServerLimits.MAX_QUEUED_BYTES, ServerLimits.MAX_QUEUED_BYTES * 5 / 4);
            assertThat(other.client().actors().named("deaf")).isNull();
            assertThat(other.client().endReason()).isNull();
        }
    }

    @Test
    void aLongJourneyLeavesServerAndClientWithinTheirBudgets() throws IOException {
        WorldFolder stored = Fields.folder(folder, Fields.map("main", 12, 1));
        Files.writeString(folder.resolve("world.toml"), "chunk_memory_mib = 1");
        try (SteppedWorld world = new SteppedWorld(stored, Game.NONE)) {
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            for (int i = 0; i < 64; i++) {
                CellPos next = new CellPos((i % 8 * 3 - 11) * 32, (i / 8 * 3 - 11) * 32, 0);
                world.change("a", new ActorChange.Teleport(next));
                world.settle();

                assertThat(Heard.chunk(a, next.chunk())).isNotNull();
                assertThat(a.client().map().chunks().slots()).hasSizeLessThanOrEqualTo(81);
                assertThat(world.server().maps().start().chunks().heapBytes()).isLessThanOrEqualTo(1 << 20);
            }
            assertThat(a.client().traffic().chunksDownloaded()).isEqualTo(576);
        }
    }

    @Test
    void pacingAcrossAChunksBorderSendsNothingAgain() {
        try (SteppedWorld world = Fields.world(folder, 4)) {
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            for (int i = 0; i < 6; i++) {
                CellPos next = new CellPos(31 + i % 2, 0, 0);
                world.change("a", new ActorChange.Teleport(next));
                world.settle();
            }

            assertThat(Heard.offers(a)).hasSize(12).doesNotHaveDuplicates();
        }
    }
}
