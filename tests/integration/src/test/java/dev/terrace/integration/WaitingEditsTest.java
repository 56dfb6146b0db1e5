package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.scenario.internal.stepped.StoreFaults;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A builder whose edit waits for a chunk keeps its own order, and holds up nobody else. */
class WaitingEditsTest {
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

    private final List<String> answered = new ArrayList<>();

    @BeforeEach
    void start() {
        stored = Fields.folder(folder, Fields.map("main", 1, 1), Fields.map("cave", 1, 2));
        world = new SteppedWorld(stored, Game.NONE, faults::wrap);
    }

    @Test
    void otherBuildersAreAnsweredOnEveryMap() {
        SteppedPlayer ann = world.join(ClientOptions.of("ann").asBuilder());
        SteppedPlayer bob = world.join(ClientOptions.of("bob").asBuilder());
        SteppedPlayer cat = world.join(ClientOptions.of("cat").asBuilder());
        game().player("cat").teleport(game().map("cave"), CellPos.ORIGIN);
        world.settle();
        stallReads();

        ann.client().edit(UUID.randomUUID(), Fields.mark(5000, 0));
        world.tick(2);
        bob.client().edit(UUID.randomUUID(), Fields.mark(0, 0));
        cat.client().edit(UUID.randomUUID(), Fields.mark(1, 0));
        world.tick(5);

        assertThat(savedCell("main", 0).tiles()).hasSize(2);
        assertThat(savedCell("cave", 1).tiles()).hasSize(2);
        assertThat(savedCell("main", 5000).tiles()).isEmpty();
        faults.mend();
        world.settle();
        assertThat(savedCell("main", 5000).tiles()).hasSize(2);
    }

    @Test
    void aBuildersEditsKeepTheirOrderAcrossMaps() {
        stallReads();
        submit("ann", "cave", "far", Fields.mark(5000, 0));
        submit("ann", "main", "other map", new Edit.SetCeiling(0));
        submit("ann", "cave", "same map", new Edit.SetCeiling(0));
        submit("bob", "cave", "other builder", new Edit.SetSpawn(CellPos.ORIGIN));
        world.tick(5);
        assertThat(answered).containsExactly("other builder");

        faults.mend();
        world.settle();
        assertThat(answered).containsExactly("other builder", "far", "other map", "same map");
    }

    @Test
    void oneBuildersFullQueueRefusesNobodyElse() {
        stallReads();
        for (int i = 0; i < ServerLimits.MAX_WAITING_EDITS; i++) {
            submit("ann", "main", "far", Fields.mark(5000, 0));
        }
        submit("bob", "main", "near", new Edit.SetCeiling(0));
        world.tick(5);
        assertThat(answered).containsExactly("near");
    }

    @Test
    void aDroppedMapRefusesWhatWaitsAndFreesItsBuilder() {
        GameMap copy = game().openInstance(game().startMap(), "copy");
        stallReads();
        submit("ann", "copy", "far", Fields.mark(5000, 0));
        submit("ann", "main", "next", new Edit.SetCeiling(0));
        world.tick();
        game().dropInstance(copy);
        world.tick(5);
        assertThat(answered).containsExactly("map copy was replaced or dropped", "next");
    }

    @Test
    void aGamesEditThatWaitsOnAnInstanceHoldsBackNoCommit() {
        stallReads();
        game().openInstance(game().startMap(), "copy").edit(Fields.mark(5000, 0));
        submit("ann", "main", "near", new Edit.SetCeiling(0));
        world.tick(5);
        assertThat(answered).containsExactly("near");
    }

    private void stallReads() {
        faults.fail("chunk", new TerraceException("a slow disk"));
    }

    private void submit(String builder, String map, String label, Edit edit) {
        world.server()
                .maps()
                .get(map)
                .edits()
                .submit(builder, UUID.randomUUID(), edit, refusal -> answered.add(refusal == null ? label : refusal));
    }

    private TileStack savedCell(String map, int x) {
        CellPos pos = new CellPos(x, 0, 0);
        try (WorldStore store = stored.openToRead()) {
            return store.map(map).chunk(pos.chunk()).get(0, pos.indexInChunk());
        }
    }

    private GameWorld game() {
        return world.server().world();
    }
}
