package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Generation;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Instances, generated land, and maps that are imported into a running world. */
class MapChangesTest {
    private static final ChunkPos HOME = new ChunkPos(0, 0, 0);

    @TempDir
    Path folder;

    @Test
    void anInstanceIsPrivateUnsavedAndGivesItsPlayersBack() {
        try (SteppedWorld stepped = Fields.world(folder, 1)) {
            GameWorld world = stepped.server().world();
            SteppedPlayer a = stepped.join(ClientOptions.of("a"));
            SteppedPlayer b = stepped.join(ClientOptions.of("b"));
            String before = Heard.cell(b, 0, 0, 0);
            GameMap copy = world.openInstance(world.startMap(), "copy");
            copy.edit(Fields.mark(0, 0));
            world.player("a").teleport(copy, new CellPos(3, 3, 0));
            world.player("a").grantFlight("on the way");
            stepped.settle();

            assertThat(a.client().map().name() + " " + Heard.cell(a, 0, 0, 0)).isEqualTo("copy grass0 grass1");
            assertThat(a.client().player().mayAscend()).isTrue();
            assertThat(b.client().actors().named("a")).isNull();
            assertThat(Heard.cell(b, 0, 0, 0)).isEqualTo(before);

            world.dropInstance(copy);
            stepped.settle();
            assertThat(b.client().actors().named("a")).isNotNull();
            assertThat(Heard.cell(a, 0, 0, 0)).isEqualTo(before);
            stepped.restart();
            assertThat(stepped.server().world().maps()).hasSize(1);
            assertThat(Heard.cell(stepped.join(ClientOptions.of("a")), 0, 0, 0)).isEqualTo(before);
        }
    }

    @Test
    void ofGeneratedLandOnlyEditedChunksAreStoredEvenEmptiedOnes() {
        MemoryMap map = Fields.map("main", 0, 1);
        map.finish(map.definition().withGeneration(new Generation("stripes", 1, 0)), List.of());
        WorldFolder stored = Fields.folder(folder, map);
        assertThatThrownBy(() -> new SteppedWorld(stored, Game.NONE))
                .hasMessageContaining("needs version 1 of the generator stripes");
        Game stripes = new Game() {
            @Override
            public void start(GameWorld world) {}

            @Override
            public ChunkGenerator generatorFor(Generation generation) {
                return pos -> new Chunk(List.of(
                        ChunkLayer.of(0, cell -> Fields.grass(Math.floorMod(pos.x(), Fields.KINDS)))));
            }
        };
        try (SteppedWorld world = new SteppedWorld(stored, stripes)) {
            world.edit(Fields.mark(0, 0));
            ChunkPos east = new ChunkPos(1, 0, 0);
            world.edit(new Edit.SetCells(IntStream.range(0, ChunkPos.CELLS)
                    .mapToObj(i -> new Edit.Cell(east.cell(i), 0, TileStack.EMPTY))
                    .toList()));
            world.restart();
            SteppedPlayer a = world.join(ClientOptions.of("a"));

            assertThat(Stream.of(-1, 0, 1, 32).map(x -> Heard.cell(a, x, 0, 0)))
                    .containsExactly("grass7", "grass0 grass1", "grass0", "");
        }
        try (WorldStore store = stored.openToRead()) {
            assertThat(store.map("main").chunkPositions(0)).containsExactly(HOME);
        }
    }

    @Test
    @Timeout(60)
    void anImportReachesThoseWhoAreOnlineAndKeepsThemWhereTheyAre() {
        try (SteppedWorld world = Fields.world(folder, 1)) {
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            Npc guard = world.server().world().startMap().spawn(NpcKind.of("guard", "knight"), new CellPos(5, 5, 0));
            world.server().world().player("a").teleport(new CellPos(3, 4, 0));
            world.edit(Fields.mark(0, 0));
            MemoryMap next = Fields.map("main", 1, 2);

            importInto(world, next);
            importInto(world, Fields.map("cave", 1, 3));

            assertThat(Heard.chunk(a, HOME)).isEqualTo(next.chunk(HOME));
            assertThat(a.self().position()).isEqualTo(new CellPos(3, 4, 0));
            assertThat(a.client().actors().named("guard").position()).isEqualTo(guard.position());
            assertThat(world.server().world().maps()).extracting(GameMap::name).containsExactly("main", "cave");
            world.edit(Fields.mark(1, 1));
            world.restart();
            SteppedPlayer back = world.join(ClientOptions.of("a"));
            assertThat(Heard.cell(back, 1, 1, 0)).isEqualTo("grass0 grass1");
            assertThat(Heard.chunk(back, HOME).get(0, 0))
                    .isEqualTo(next.chunk(HOME).get(0, 0));
        }
    }

    private void importInto(SteppedWorld world, MemoryMap map) {
        Imports.run(world, new WorldFolder(folder), map);
    }
}
