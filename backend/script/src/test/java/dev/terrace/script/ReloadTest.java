package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ReloadTest extends LabTestBase {
    private static final String BUILDER = """
            local map = terrace.map()
            map:set_tile(9, 9, 0, "floors", "sand")
            map:add_wall{ points = { { 4, 0 }, { 4, 8 } }, width = 1, name = "wall" }:move_to(5, 0)
            map:spawn{ name = "Cat", x = 2, y = 5 }
            map:add_spawner{ name = "Hen", x = 9, y = 9, count = 2 }
            terrace.add_command("/version", function(player) player:tell("%s") end)
            """;

    @Test
    void aSaveReplacesAllThatTheScriptAdded() {
        lab.write("a.lua", BUILDER.formatted("one") + "terrace.every(1, function() terrace.broadcast('tock') end)")
                .start();

        lab.save("a.lua", BUILDER.formatted("two"));

        assertBuiltOnce("two");
    }

    @Test
    void aBrokenSaveNamesItsLineAndLeavesTheLastVersion() {
        lab.write("a.lua", BUILDER.formatted("one")).start();

        assertThat(lab.save("a.lua", "local a = 1\nlocal = 2"))
                .containsExactly("scripts/a.lua:2: <name> expected near '=' (the last version stays)");

        assertBuiltOnce("one");
    }

    @Test
    void aStoppedScriptKeepsItsWallsUntilItIsMended() {
        lab.write("a.lua", BUILDER.formatted("one") + "error('oops')").start();
        assertThat(lab.ann.notices())
                .containsExactly("scripts/a.lua:7: oops (the script is stopped; only builders and admins can join)");
        assertThat(lab.map().object("wall")).isNotNull();

        lab.save("a.lua", BUILDER.formatted("two"));

        assertBuiltOnce("two");
    }

    @Test
    void aRestartDoublesNothingEvenAfterACrash() {
        lab.write("a.lua", BUILDER.formatted("one")).start();
        MapObject wall = lab.map().object("wall");
        lab.world.close();
        try (SteppedWorld plain = new SteppedWorld(new WorldFolder(lab.folder), Game.NONE)) {
            assertThat(plain.server().world().startMap().object("wall")).isNull();
            plain.edit(new Edit.PutObject(wall));
        }

        lab.start();

        assertBuiltOnce("one");
    }

    @Test
    void anImportStartsTheScriptsOfItsMapAgain() {
        lab.write("a.lua", BUILDER.formatted("one") + "terrace.broadcast('started')")
                .start();

        assertThat(importMap(Lab::writeField)).containsExactly("started");

        assertBuiltOnce("one");
    }

    @Test
    void anImportRestartsNothingOnAnotherMap() {
        new WorldFolder(lab.folder).putMap(ReloadTest::writeCave);
        lab.write("a.lua", BUILDER.formatted("one") + """
                terrace.map("cave"):add_object{ name = "torch", x = 2, y = 2 }
                local count = 0
                terrace.on("import", function(map)
                  count = count + 1
                  terrace.broadcast(map:name() .. count .. map:object("torch"):name())
                end)
                """)
                .write("b.lua", "terrace.map():objects() terrace.broadcast('started')")
                .start();
        List<Actor> before = lab.map().actors();

        assertThat(importMap(ReloadTest::writeCave)).containsExactly("cave1torch");
        assertThat(importMap(ReloadTest::writeCave)).containsExactly("cave2torch");

        assertThat(lab.map().actors()).isEqualTo(before);
    }

    @Test
    void whatAScriptHasAddedInPlayOutlastsAnImport() {
        lab.write("a.lua", "terrace.on('join', function() terrace.map():add_object{ name = 'tent', x = 2, y = 2 } end)")
                .start();

        importMap(Lab::writeField);

        assertThat(lab.map().objects()).extracting(MapObject::name).containsExactly("door", "tent");
    }

    @Test
    void aScriptWhoseWallsAnImportHasTakenPutsThemBack() {
        new WorldFolder(lab.folder).putMap(ReloadTest::writeCave);
        lab.write(
                        "a.lua",
                        "terrace.map():objects() terrace.map('cave'):add_wall{ points = { { 4, 0 }, { 4, 8 } }, width = 1 }")
                .start();

        MemoryMap cave = new MemoryMap();
        writeCave(cave);
        importMap(sink -> sink.finish(cave.definition(), List.of()));

        assertThat(lab.world.server().world().map("cave").objects()).hasSize(1);
    }

    private static void writeCave(MapSink sink) {
        Lab.writeField(sink, "cave");
    }

    /** Returns what the scripts then tell. */
    private List<String> importMap(Consumer<MapSink> author) {
        lab.ann.notices().clear();
        CompletableFuture<Void> done = CompletableFuture.runAsync(() -> new WorldFolder(lab.folder).putMap(author));
        while (!done.isDone()) {
            lab.world.tick();
        }
        done.join();
        lab.world.tick(30);
        return List.copyOf(lab.ann.notices());
    }

    @Test
    void aScriptCanArriveAndGoWhileTheWorldRuns() throws IOException {
        lab.start().save("a.lua", BUILDER.formatted("one"));
        assertBuiltOnce("one");

        Files.delete(lab.folder.resolve("scripts/a.lua"));
        lab.awaitReload();

        assertThat(lab.map().objects()).extracting(MapObject::name).containsExactly("door");
        assertThat(lab.map().actors()).hasSize(1);
    }

    @Test
    void manyTilesCanBeSetBeforeTheirChunkIsLoaded() {
        lab.write(
                        "a.lua",
                        "for i = 0, 2999 do terrace.map():set_tile(i % 16, 3, 0, 'floors', i < 2990 and 'grass' or 'sand') end")
                .start()
                .close();

        assertThat(lab.ann.notices()).isEmpty();
        try (WorldStore store = new WorldFolder(lab.folder).openToRead()) {
            Chunk chunk = store.map("main").chunk(CellPos.ORIGIN.chunk());
            assertThat(chunk.get(0, ChunkPos.cellIndex(7, 3))).isEqualTo(TileStack.of("sand"));
            assertThat(chunk.get(0, ChunkPos.cellIndex(8, 3))).isEqualTo(TileStack.of("grass"));
        }
    }

    @Test
    void filesReadAsPeopleSaveThem() throws IOException {
        lab.start().write("._a.lua", "\0").write("a.lua~", "(");

        assertThat(lab.save("A.LUA", "\uFEFFterrace.broadcast([[é\r\nb]])\r\n\r\nerror('oops')"))
                .containsExactly("é\nb", "scripts/A.LUA:4: oops (the script is stopped)");

        Files.writeString(lab.folder.resolve("scripts/b.lua"), "print('é')", StandardCharsets.UTF_16);
        assertThat(lab.awaitReload())
                .singleElement()
                .asString()
                .endsWith("b.lua: it is not UTF-8 text; save it as UTF-8");
    }

    private void assertBuiltOnce(String version) {
        lab.ann.notices().clear();
        lab.ann.client().say("/version");
        lab.world.tick(45);
        assertThat(lab.ann.notices()).containsExactly(version);
        assertThat(lab.map().objects()).extracting(MapObject::name).containsExactly("door", "wall");
        assertThat(lab.map().actors())
                .extracting(each -> each.name())
                .containsExactlyInAnyOrder("ann", "Cat", "Hen", "Hen");
    }
}
