package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.node.ClusterNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Timeout(120)
class NodeMemoryTest {
    private static final int MAPS = 2;
    private static final int FAR_CHUNKS = 600;
    private static final long BUDGET_BYTES = 1 << 20;

    private final AtomicInteger loadedChunks = new AtomicInteger();

    @Test
    void theMapsOfANodeShareOneBudgetForChunks(@TempDir Path folder) throws IOException {
        WorldFolder world = new WorldFolder(folder.resolve("world"));
        IntStream.range(0, MAPS).forEach(index -> world.putMap(mapWithFarChunks(index)::copyTo));
        Files.writeString(world.path().resolve("world.toml"), "chunk_memory_mib = 1");
        TestDatabase postgres = new TestDatabase();
        WorldDatabase.moveIn(world, postgres.address());
        ClusterFile file = ClusterFile.read(postgres.writeClusterFile(folder.resolve("cluster.toml"), ""));
        try (ClusterNode node = new ClusterNode(world, file, () -> this::loadFarChunksOnJoining);
                Crowd crowd = new Crowd(null)) {
            String address = node.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), null);
            crowd.join(address, "stays", "");
            crowd.join(address, "goes", "");

            crowd.runUntil("both maps have loaded their far chunks", () -> loadedChunks.get() == MAPS * FAR_CHUNKS);
            crowd.runUntil(
                    "the node is within its budget", () -> node.load().join().chunkHeapBytes() <= BUDGET_BYTES);

            assertThat(node.load().join().players()).isEqualTo(2);
            assertThat(node.load().join().chunkHeapBytes()).isGreaterThan(BUDGET_BYTES * 3 / 4);
        }
    }

    private void loadFarChunksOnJoining(GameWorld game) {
        game.on(GameEvent.Joined.class, joined -> {
            Player player = joined.player();
            if (player.name().equals("goes") && player.map().name().equals(Ring.mapName(0))) {
                player.teleport(game.map(Ring.mapName(1)), CellPos.ORIGIN);
                return;
            }
            for (int i = 0; i < FAR_CHUNKS; i++) {
                player.map().load(farChunk(i).cell(0), cell -> loadedChunks.incrementAndGet());
            }
        });
    }

    private static MemoryMap mapWithFarChunks(int index) {
        MemoryMap map = Ring.map(index, MAPS);
        SplittableRandom random = new SplittableRandom(index);
        TileStack floor = TileStack.of("floor");
        for (int i = 0; i < FAR_CHUNKS; i++) {
            map.putChunk(
                    farChunk(i),
                    new Chunk(List.of(ChunkLayer.of(0, cell -> random.nextBoolean() ? floor : Ring.MARK))));
        }
        return map;
    }

    private static ChunkPos farChunk(int number) {
        return new ChunkPos(100 + number, 0, 0);
    }
}
