package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.cache.DiskCache;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CacheTest {
    private static final ChunkPos HOME = new ChunkPos(0, 0, 0);

    @TempDir
    Path folder;

    @Test
    void aSecondRunDownloadsNoChunkAndNoImage() {
        try (SteppedWorld world = Fields.world(folder.resolve("world"), 2)) {
            assertThat(visit(world).client().traffic().chunksDownloaded()).isEqualTo(9);
            SteppedPlayer again = visit(world);

            assertThat(again.client().traffic().chunkBytes()).isZero();
            assertThat(again.client().traffic().chunksFromCache()).isEqualTo(9);
            assertThat(Heard.bulk(again)).noneMatch(Wire.Bulk::hasAssetPart);
            assertThat(again.client().map().images().isComplete()).isTrue();
        }
    }

    @Test
    void onlyAChunkThatChangedMeanwhileIsFetchedAgain() {
        try (SteppedWorld world = Fields.world(folder.resolve("world"), 2)) {
            visit(world);
            world.edit(Fields.mark(0, 0));
            SteppedPlayer again = visit(world);

            assertThat(again.client().traffic().chunksDownloaded()).isEqualTo(1);
            assertThat(Heard.cell(again, 0, 0, 0)).isEqualTo("grass0 grass1");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"truncated", "empty", "foreign"})
    void aBadEntryIsFetchedAgainAndNeverShown(String fault) throws IOException {
        try (SteppedWorld world = Fields.world(folder.resolve("world"), 2)) {
            visit(world);
            try (Stream<Path> entries = Files.list(folder.resolve("cache"))) {
                for (Path entry : entries.toList()) {
                    byte[] foreign = PackedChunk.of(Fields.map("other", 1, 2).chunk(HOME))
                            .body();
                    byte[] cut = Arrays.copyOf(Files.readAllBytes(entry), fault.equals("empty") ? 0 : 100);
                    Files.write(entry, fault.equals("foreign") ? foreign : cut);
                }
            }
            SteppedPlayer again = world.connect(seat());
            world.tickUntil(() -> Heard.chunk(again, HOME) != null);

            assertThat(Heard.chunk(again, HOME))
                    .isEqualTo(Fields.map("main", 2, 1).chunk(HOME));
            world.settle();
            assertThat(again.client().traffic().chunksDownloaded()).isEqualTo(9);
            assertThat(Heard.bulk(again)).anyMatch(Wire.Bulk::hasAssetPart);
        }
    }

    @Test
    void anotherWorldWithTheSameNamesShowsNoOldTiles() {
        try (SteppedWorld first = Fields.world(folder.resolve("first"), 2)) {
            visit(first);
        }
        MemoryMap other = Fields.map("main", 1, 2);
        try (SteppedWorld second = new SteppedWorld(Fields.folder(folder.resolve("second"), other), Game.NONE)) {
            SteppedPlayer player = second.connect(seat());
            for (int tick = 0; tick < 30; tick++) {
                second.tick();
                for (ChunkSlot slot : player.client().map().chunks().slots()) {
                    assertThat(Heard.chunk(player, slot.pos())).isIn(null, other.chunk(slot.pos()));
                }
            }
            assertThat(Heard.chunk(player, HOME)).isNotNull();
            assertThat(Heard.chunk(player, new ChunkPos(1, 1, 0))).isEqualTo(Chunk.EMPTY);
        }
    }

    @Test
    void theDiskCacheKeepsWhatWasUsedLastWithinItsSizeAndLeavesOtherFilesAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        DiskCache cache = new DiskCache(folder, 3 * 4096);
        for (int i = 0; i < 5; i++) {
            cache.put(new ContentHash(0, i), new byte[] {(byte) i});
            assertThat(cache.get(new ContentHash(0, 0))).containsExactly(0);
        }

        DiskCache reopened = new DiskCache(folder, 3 * 4096);
        assertThat(IntStream.range(0, 5).filter(i -> reopened.get(new ContentHash(0, i)) != null))
                .containsExactly(0, 3, 4);
        assertThat(notes).hasContent("mine");
    }

    private ClientOptions seat() {
        return ClientOptions.of("a").withCache(new DiskCache(folder.resolve("cache"), ClientLimits.DISK_CACHE_BYTES));
    }

    private SteppedPlayer visit(SteppedWorld world) {
        SteppedPlayer player = world.join(seat());
        player.client().close();
        world.settle();
        return player;
    }
}
