package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.games.StockGame;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NewCommandTest {
    private final StringWriter output = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"BLANK", "ARENA", "ISLAND"})
    void aTemplatePassesCheckAndItsScriptsRun(Template template) {
        Path world = folder.resolve("new/my world");

        assertThat(run("new", world, "--template", template)).isZero();
        assertThat(run("check", world)).as(output::toString).isZero();

        try (SteppedWorld running = open(world)) {
            SteppedPlayer admin = running.join(ClientOptions.of("ann").asBuilder());
            running.tick(40);
            assertThat(admin.notices()).noneMatch(notice -> notice.contains(".lua"));
            MapDefinition map = running.server().world().startMap().definition();
            WorldFolder stored = new WorldFolder(world);
            try (WorldStore store = stored.openToRead()) {
                MapSource source = store.map(map.name());
                source.chunkPositions(0)
                        .forEach(pos -> assertThat(source.chunk(pos).typeNames())
                                .allMatch(name -> map.tiles().find(name) != null));
            }
        }
    }

    @Test
    void aNewWorldHasTheAnnotationsAndAnnotateRenewsThemButNotTheEditorsSettings() throws IOException {
        run("new", folder);
        Path events = folder.resolve(".lua-api/events.lua");
        assertThat(folder.resolve(".luarc.json")).content().contains(".lua-api");
        String written = Files.readString(events);
        Files.writeString(events, "old");
        Files.writeString(folder.resolve(".luarc.json"), "{}");

        assertThat(run("annotate", folder)).isZero();
        assertThat(run("annotate", folder.resolve("scripts"))).isOne();

        assertThat(events).content().isEqualTo(written).contains("fun(player: Player)");
        assertThat(folder.resolve(".luarc.json")).hasContent("{}");
    }

    @Test
    void whatIsThereIsLeftAlone() throws IOException {
        Path world = folder.resolve("w");
        run("new", world);
        Files.writeString(world.resolve("scripts/main.lua"), "local = 1");

        assertThat(run("new", world)).isOne();
        assertThat(run("new", folder)).isOne();
        assertThat(run("new", folder.resolve("x"), "--template", "castle")).isEqualTo(2);
        assertThat(run("check", world)).isOne();

        assertThat(output.toString())
                .contains(
                        "there is a world already",
                        "neither a world nor an empty folder",
                        "ARENA",
                        "scripts/main.lua:1: ");
        assertThat(folder.toFile().list()).containsExactly("w");
    }

    @Test
    void anImportedLevelPutsPlayersOnItsTeamsAndKeepsThemThere() throws IOException {
        Path level = Files.writeString(folder.resolve("duel.level"), """
                LevelFormat 2
                GameType 8 8
                Team Sun 1 1 0
                Team Moon 0 0 1
                BarrierMaker 20 -500 -200 500 -200 500 200 -500 200 -500 -200
                Spawn 0 -320 0
                Spawn 1 320 0
                """);
        run("import", level, folder.resolve("w"));
        try (SteppedWorld world = open(folder.resolve("w"))) {
            assertThat(world.join(ClientOptions.of("a")).self().position()).isEqualTo(new CellPos(-10, 0, 0));
            assertThat(world.join(ClientOptions.of("b")).self().position()).isEqualTo(new CellPos(10, 0, 0));

            world.restart();

            assertThat(world.join(ClientOptions.of("b")).self().profile().team())
                    .isEqualTo("Moon");
        }
    }

    private static SteppedWorld open(Path world) {
        return new SteppedWorld(new WorldFolder(world), StockGame.of(world));
    }

    private int run(Object... arguments) {
        return CommandRunner.run(output, arguments);
    }
}
