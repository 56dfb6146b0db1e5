package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.scenario.internal.stepped.StoreFaults;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An instance has its template's cells as they were when it opened, whether or not they were in memory. */
@Timeout(60)
class InstanceSnapshotTest {
    private static final ChunkPos HOME = new ChunkPos(0, 0, 0);

    @TempDir
    Path folder;

    private final StoreFaults faults = new StoreFaults();
    private WorldFolder stored;
    private SteppedWorld world;

    @AfterEach
    void stop() {
        faults.mend();
        world.close();
    }

    private final MemoryMap original = Fields.map("cave", 1, 2);
    private SteppedPlayer ann;

    @BeforeEach
    void start() {
        stored = Fields.folder(folder, Fields.map("main", 1, 1), original);
        world = new SteppedWorld(stored, Game.NONE, faults::wrap);
        ann = world.join(ClientOptions.of("ann"));
    }

    @Test
    void aLaterEditOfTheTemplateIsNotShown() {
        open("first");
        cave().edit(Fields.mark(0, 0));
        world.tick(ServerLimits.TICKS_PER_SECOND);
        open("second");
        cave().edit(Fields.mark(1, 0));
        world.tick(ServerLimits.TICKS_PER_SECOND);

        assertThat(homeOf("first")).isEqualTo(original.chunk(HOME));
        assertThat(homeOf("second").get(0, 0).tiles()).hasSize(2);
        assertThat(homeOf("second").get(0, 1).tiles()).hasSize(1);
    }

    @Test
    void anEarlierEditIsShownThoughItStillWaitedOrWasNotSaved() {
        cave().edit(Fields.mark(0, 0));
        open("waiting");
        faults.fillDisk();
        world.tick(2);
        open("unsaved");

        assertThat(homeOf("waiting").get(0, 0).tiles()).hasSize(2);
        assertThat(homeOf("unsaved").get(0, 0).tiles()).hasSize(2);
    }

    @Test
    void aLayerThatTheTemplateLosesStaysThoughItsChunksCannotBeCopiedAtOnce() {
        open("copy");
        faults.fail("chunks", new TerraceException("a slow disk"));
        cave().edit(new Edit.RemoveLayer(0, 0));
        world.tick(2 * ServerLimits.TICKS_PER_SECOND);
        faults.mend();
        world.tick(2 * ServerLimits.TICKS_PER_SECOND);

        assertThat(homeOf("copy")).isEqualTo(original.chunk(HOME));
        try (WorldStore store = stored.openToRead()) {
            assertThat(store.map("cave").chunk(HOME).isEmpty()).isTrue();
        }
    }

    @Test
    void aStopSavesTheRemovalOfALayerThatInstancesStillHave() {
        open("copy");
        game().on(GameEvent.Stopping.class, stopping -> cave().edit(new Edit.RemoveLayer(0, 0)));
        world.restart();
        assertThat(cave().definition().level(0).layers()).isEmpty();
    }

    @Test
    void anImportOfTheTemplateChangesOnlyLaterInstances() {
        MapObject coin = MapObject.inCell(1, CellPos.ORIGIN, 0, null, new Role.Scenery());
        open("old").edit(new Edit.PutObject(coin));
        MemoryMap next = Fields.map("cave", 1, 3);
        Imports.run(world, stored, next);
        open("new");
        cave().edit(Fields.mark(0, 0));
        world.tick(ServerLimits.TICKS_PER_SECOND);

        assertThat(homeOf("old")).isEqualTo(original.chunk(HOME));
        assertThat(game().map("old").objects()).containsExactly(coin);
        assertThat(homeOf("new")).isEqualTo(next.chunk(HOME));
    }

    private GameMap open(String name) {
        return game().openInstance(cave(), name);
    }

    private GameMap cave() {
        return game().map("cave");
    }

    private Chunk homeOf(String map) {
        game().player("ann").teleport(game().map(map), new CellPos(3, 3, 0));
        world.tick(ServerLimits.TICKS_PER_SECOND);
        assertThat(ann.client().map().name()).isEqualTo(map);
        return Heard.chunk(ann, HOME);
    }

    private GameWorld game() {
        return world.server().world();
    }
}
