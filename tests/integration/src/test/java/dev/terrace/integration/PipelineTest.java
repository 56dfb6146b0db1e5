package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.terrain.ChunkMesher;
import dev.terrace.client.internal.terrain.ChunkMeshes;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.client.internal.terrain.ChunkState;
import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The client's workers run only when a test lets them. */
class PipelineTest {
    private static final ChunkPos HOME = new ChunkPos(0, 0, 0);

    private final Queue<Runnable> jobs = new ArrayDeque<>();
    private final List<ChunkPos> meshed = new ArrayList<>();
    private final List<Chunk> freed = new ArrayList<>();
    private SteppedWorld world;
    private GameClient client;
    private ChunkMeshes<Chunk> meshes;

    @BeforeEach
    void connect(@TempDir Path folder) {
        world = Fields.world(folder, 10);
        client = new GameClient(
                LocalLink.to(link -> world.server().accept(link, true)),
                new ClientSetup("a", new MemoryCache(1 << 20), jobs::add, () -> 0, false));
        // The one job that a login needs is to keep its key.
        world.tickUntil(() -> {
            client.update();
            return !jobs.isEmpty();
        });
        jobs.remove().run();
        meshes = client.map().chunks().meshWith(new ChunkMesher<>() {
            @Override
            public Chunk mesh(Input input) {
                meshed.add(input.pos());
                return input.content().chunk();
            }

            @Override
            public void free(Chunk mesh) {
                freed.add(mesh);
            }

            @Override
            public boolean isAffected(Side side, KnownChunk before, KnownChunk after) {
                return false;
            }
        });
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aChunkPassesThroughItsFiveStatesAndChangesOnlyAtTheStartOfAFrame() {
        frames(10);
        ChunkSlot slot = client.map().chunks().slot(HOME.key());
        assertThat(slot.state()).isEqualTo(ChunkState.PLACEHOLDER);
        work();
        frames(10);
        assertThat(slot.state()).isEqualTo(ChunkState.COMPRESSED);
        work();
        assertThat(client.map().flags(0, 0, 0)).as("before the next frame").isZero();
        client.update();
        assertThat(slot.state()).isEqualTo(ChunkState.UNPACKED);
        work();
        assertThat(meshes.get(HOME.key()).mesh()).isNull();
        client.update();
        assertThat(slot.state()).isEqualTo(ChunkState.MESHED);
        meshes.get(HOME.key()).markUploaded();
        assertThat(slot.state()).isEqualTo(ChunkState.UPLOADED);
        assertThat(meshed).hasSize(9).first().isEqualTo(HOME);
    }

    @Test
    void thePlayerMovesWhileNothingHasLoaded() {
        frames(10);
        client.commands().step(Direction.E, StopRule.NONE);
        frames(3);

        assertThat(client.actors().self().x()).isEqualTo(17);
        assertThat(client.map().chunks().content(HOME.key())).isNull();
    }

    @Test
    void manyEditsToOneChunkRemakeOnlyItsMeshAndTheirJobsMerge() {
        load();
        meshed.clear();
        Chunk old = meshes.get(HOME.key()).mesh();
        for (int x = 0; x < 10; x++) {
            world.edit(Fields.mark(x, 5));
            client.update();
        }
        assertThat(jobs).hasSize(1);
        assertThat(meshes.get(HOME.key()).mesh()).isSameAs(old);
        load();

        assertThat(meshed).containsOnly(HOME).hasSizeLessThanOrEqualTo(2);
        assertThat(meshes.get(HOME.key())
                        .mesh()
                        .get(0, ChunkPos.cellIndex(9, 5))
                        .tiles())
                .hasSize(2);
        assertThat(freed).contains(old);
    }

    @Test
    void jobsThatTheCameraHasLeftBehindAreSkippedAndFarMeshesAreFreed() {
        client.camera().lookAt(-8 * 32, 0, 0, 32);
        load();
        int held = meshed.size();
        client.camera().lookAt(8 * 32, 0, 0, 32);
        frames(10);
        work();
        frames(10);
        meshed.clear();
        client.camera().lookAt(8 * 32, 8 * 32, 0, 32);
        load();

        assertThat(freed).hasSize(held);
        assertThat(meshed).hasSize(9).allMatch(pos -> pos.y() >= 7);
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            client.update();
            world.tick();
            client.update();
        }
    }

    private void work() {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }

    private void load() {
        for (int i = 0; i < 20; i++) {
            frames(1);
            work();
        }
    }
}
