package dev.terrace.cli.internal;

import static dev.terrace.cli.internal.ImportCommandsTest.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What an import, a generator or a restore does to the map that was there. */
@Timeout(60)
class ReplacingMapsTest {
    private static final DataKey<Integer> GOLD = new DataKey<>("gold", Integer.class, -1, Audience.NOBODY);
    private static final DataKey<String> NOTE = new DataKey<>("note", String.class, "", Audience.EVERYONE);
    private static final String CHEST = """
            <object id="1" name="chest" x="0" y="0" width="32" height="32"><properties>
              <property name="gold" type="int" value="10"/><property name="key" value="brass"/>
            </properties></object>""";
    private static final String BARREL = "<object id='2' name='barrel' x='32' y='0' width='32' height='32'/>";

    private static final String DATA_LEFT = "data on objects that the new map lacks";

    @TempDir
    Path folder;

    private Path town;
    private Path world;

    @BeforeEach
    void importTheTown() throws IOException {
        ImageIO.write(
                new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("land.png").toFile());
        town = write("town.tmx", "1,1,0", CHEST);
        world = folder.resolve("world");
        run(0, "import", town, world);
    }

    @Test
    void anotherSourceIsRefusedUntilItMayReplace() throws IOException {
        Path other = write("other.tmx", "1,1,1", "");
        String before = run(0, "info", world);

        assertThat(run(1, "import", other, world)).hasLineCount(1).contains("town.tmx", "--replace", "--map");
        assertThat(run(1, "generate", "archipelago", world)).contains("--replace", "--map");
        assertThat(run(0, "info", world)).isEqualTo(before);
        assertThat(run(0, "snapshots", world, "--json")).isEqualToIgnoringWhitespace("[]");

        assertThat(run(0, "import", other, world, "--replace")).contains("snapshot 1");
        assertThat(run(0, "snapshots", world, "--json"))
                .contains("\"id\":1,\"map\":\"main\",\"time\":\"20", "other.tmx");
        assertThat(run(0, "restore", world, "--snapshot", "1")).contains("snapshot 2");
        assertThat(run(0, "info", world)).isEqualTo(before);
        run(0, "import", town, world);
    }

    @Test
    void snapshotsAreDeletedByTheirIdsAlsoInARunningWorld() {
        for (int i = 0; i < 3; i++) {
            run(0, "import", town, world);
        }
        try (SteppedWorld unused = serve()) {
            assertThat(run(1, "snapshots", world, "--delete", "1,7"))
                    .hasLineCount(1)
                    .contains("no snapshot 7");
            assertThat(run(0, "snapshots", world, "--delete", "1,3"))
                    .contains("Deleted snapshot 1.", "Deleted snapshot 3.", ": 1 snapshot");
            assertThat(run(0, "snapshots", world, "--delete", "2", "--json")).isEqualToIgnoringWhitespace("[]");
        }
        assertThat(run(1, "restore", world, "--snapshot", "2")).contains("no snapshot 2");
        run(0, "check", world);
    }

    @Test
    void aGeneratedMapIsTheSameOnlyForTheSameRecipe() {
        run(0, "generate", "archipelago", world, "--map", "sea", "--seed", "3");
        run(0, "generate", "archipelago", world, "--map", "sea", "--seed", "3");

        assertThat(run(1, "generate", "archipelago", world, "--map", "sea")).contains("archipelago --seed 3");
        run(0, "generate", "archipelago", world, "--map", "sea", "--replace");
    }

    @Test
    void aSourceStaysTheSameByAnyPathAndWhenItsProjectMoves(@TempDir Path elsewhere) throws IOException {
        run(0, "import", world.resolve("../town.tmx"), world);
        Path moved = Files.move(folder, elsewhere.resolve("project"));

        assertThat(run(0, "import", moved.resolve("town.tmx"), moved.resolve("world")))
                .contains("snapshot 2");
    }

    @Test
    void aTemplateGivesWayUntilItIsEdited() {
        Path fresh = folder.resolve("fresh");
        run(0, "new", fresh);

        assertThat(run(0, "import", town, fresh)).contains("snapshot 1");
    }

    @Test
    void buildersEditsAreKeptFromAnImportAndComeBackIntoARunningWorld() {
        try (SteppedWorld served = serve()) {
            SteppedPlayer ann = served.join(ClientOptions.of("ann"));
            GameMap map = served.server().world().startMap();
            served.edit(new Edit.PutObject(map.object(1).withName("strongbox")));

            assertThat(runBeside(served, 1, "import", town, world)).contains("builders' edits", "--replace", "--map");
            runBeside(served, 0, "import", town, world, "--replace");
            assertThat(map.object(1).name()).isEqualTo("chest");
            runBeside(served, 0, "restore", world, "--snapshot", "1");

            assertThat(map.object(1).name()).isEqualTo("strongbox");
            assertThat(ann.isLinked()).isTrue();
            runBeside(served, 1, "import", town, world);
        }
    }

    @Test
    void anEditThatComesAfterTheImportHasAskedStillStopsIt() {
        try (SteppedWorld served = serve()) {
            GameMap map = served.server().world().startMap();
            CompletableFuture<String> refusal = CompletableFuture.supplyAsync(() -> run(1, "import", town, world));
            try (WorldStore store = new WorldFolder(world).openToRead()) {
                while (store.stagedMaps().isEmpty()) {
                    Thread.onSpinWait();
                }
            }
            served.edit(new Edit.PutObject(map.object(1).withName("strongbox")));
            tickUntilDone(served, refusal);

            assertThat(refusal.join()).contains("builders' edits");
            assertThat(map.object(1).name()).isEqualTo("strongbox");
        }
    }

    @Test
    void aGamesDataAndObjectsOutlastAnImportWhileTheSourcesChangesArrive() throws IOException {
        try (SteppedWorld served = serve()) {
            GameMap map = served.server().world().startMap();
            map.set(1, GOLD, 0);
            map.set(1, NOTE, "looted");
            MapObject camp = MapObject.inCell(
                    map.newObjectId(), CellPos.ORIGIN, map.object(1).placement().layerId(), null, new Role.Light(2));
            map.edit(new Edit.PutObject(camp));
            served.settle();

            write("town.tmx", "1,1,1", CHEST.replace("brass", "iron").replace("x=\"0\"", "x=\"64\"") + BARREL);
            runBeside(served, 0, "import", town, world);
            runBeside(served, 0, "import", town, world);

            MapObject chest = map.object(1);
            assertThat(GOLD.read(chest.properties())).isZero();
            assertThat(NOTE.read(chest.properties())).isEqualTo("looted");
            assertThat(chest.properties()).containsEntry("key", new Property.Text("iron"));
            assertThat(chest.placement().cells().minX()).isEqualTo(2);
            assertThat(map.object(2).name()).isEqualTo("barrel");
            assertThat(map.objects()).hasSize(3).contains(camp);
        }
        assertThat(run(0, "check", world)).contains("no faults");
    }

    @Test
    void replacingDropsWhatBuildersDidToObjectsAndKeepsWhatTheGameDid() {
        try (SteppedWorld served = serve()) {
            GameMap map = served.server().world().startMap();
            map.set(1, GOLD, 3);
            served.edit(new Edit.PutObject(map.object(1)
                    .withProperties(Map.of("gold", new Property.Whole(3), "key", new Property.Text("none")))));
            served.edit(new Edit.PutObject(MapObject.inCell(
                    7, CellPos.ORIGIN, map.object(1).placement().layerId(), null, new Role.Plate())));

            runBeside(served, 0, "import", town, world, "--replace");

            assertThat(map.objects())
                    .singleElement()
                    .extracting(MapObject::properties)
                    .isEqualTo(Map.of("gold", new Property.Whole(3), "key", new Property.Text("brass")));
        }
    }

    @Test
    void dataFollowsAMapToANewFileNameButNotIntoAnotherMap() throws IOException {
        lootTheChest();

        run(0, "import", Files.copy(town, folder.resolve("town-2.tmx")), world, "--replace");
        assertThat(goldByName()).containsEntry("chest", 0);

        run(0, "import", write("cave.tmx", "1,1,1", CHEST.replace("chest", "hoard")), world, "--replace");
        assertThat(goldByName()).containsEntry("hoard", 10);
    }

    @Test
    void inAWorldOfMapsDataStaysWithItsObjectWhenAnEarlierMapGainsOne() throws IOException {
        write("west.tmx", "1,1,1", "");
        Path both = Files.writeString(folder.resolve("all.world"), """
            {"maps": [{"fileName": "west.tmx", "x": 0, "y": 0}, {"fileName": "town.tmx", "x": 96, "y": 0}]}""");
        run(0, "import", both, world, "--replace");
        lootTheChest();

        write("west.tmx", "1,1,1", CHEST.replace("chest", "crate"));
        run(0, "import", both, world);

        assertThat(goldByName()).isEqualTo(Map.of("chest", 0, "crate", 10));
    }

    @Test
    void aMapUnderANewFileNameIsKnownByItsTilesThoughItsObjectsHaveMoved() throws IOException {
        lootTheChest();

        String report = run(
                0, "import", write("town-2.tmx", "1,1,0", CHEST.replace("x=\"0\"", "x=\"32\"")), world, "--replace");
        assertThat(goldByName()).containsEntry("chest", 0);
        assertThat(report).doesNotContain(DATA_LEFT);

        run(0, "import", write("twin.tmx", "1,1,0", CHEST.replace("chest", "hoard")), world, "--replace");
        assertThat(goldByName()).containsEntry("hoard", 10);
    }

    @Test
    void anImportSaysWhenItLeavesAGamesDataInTheSnapshot() throws IOException {
        write("town.tmx", "1,1,0", CHEST + BARREL);
        run(0, "import", town, world);
        lootTheChest();

        write("town.tmx", "1,1,0", CHEST);
        assertThat(run(0, "import", town, world)).doesNotContain(DATA_LEFT);
        write("town.tmx", "1,1,0", BARREL);
        assertThat(run(0, "import", town, world)).contains(DATA_LEFT);
        assertThat(run(0, "snapshots", world)).containsOnlyOnce(DATA_LEFT);

        run(0, "restore", world, "--snapshot", "3");
        assertThat(run(0, "import", write("cave.tmx", "1,1,1", ""), world, "--replace"))
                .contains(DATA_LEFT);
    }

    @Test
    void aNewObjectDoesNotTakeTheIdOfOneThatHasGone() throws IOException {
        write("west.tmx", "1,1,1", "");
        Path both = Files.writeString(folder.resolve("all.world"), """
            {"maps": [{"fileName": "west.tmx", "x": 0, "y": 0}, {"fileName": "town.tmx", "x": 96, "y": 0}]}""");
        run(0, "import", both, world, "--replace");

        write("town.tmx", "1,1,0", "");
        write("west.tmx", "1,1,1", CHEST.replace("chest", "crate"));
        run(0, "import", both, world);

        try (WorldStore store = new WorldFolder(world).openToRead()) {
            assertThat(store.map("main").objects())
                    .singleElement()
                    .extracting(MapObject::id)
                    .isNotEqualTo(1);
        }
    }

    private void lootTheChest() {
        try (SteppedWorld served = serve()) {
            served.server().world().startMap().set(1, GOLD, 0);
        }
    }

    private Map<String, Integer> goldByName() {
        try (WorldStore store = new WorldFolder(world).openToRead()) {
            return store.map("main").objects().stream()
                    .collect(Collectors.toMap(MapObject::name, object -> GOLD.read(object.properties())));
        }
    }

    private SteppedWorld serve() {
        return new SteppedWorld(new WorldFolder(world), Game.NONE);
    }

    private Path write(String file, String cells, String objects) throws IOException {
        return Files.writeString(folder.resolve(file), """
            <map width="3" height="1" tilewidth="32" tileheight="32">
              <tileset firstgid="1" name="land" tilewidth="32" tileheight="32"><image source="land.png"/></tileset>
              <layer name="Ground" width="3" height="1"><data encoding="csv">%s</data></layer>
              <objectgroup name="Things">%s</objectgroup>
            </map>""".formatted(cells, objects));
    }

    static String runBeside(SteppedWorld served, int status, Object... arguments) {
        CompletableFuture<String> output = CompletableFuture.supplyAsync(() -> run(status, arguments));
        tickUntilDone(served, output);
        return output.join();
    }

    private static void tickUntilDone(SteppedWorld served, Future<?> command) {
        while (!command.isDone()) {
            served.tick();
        }
        served.settle();
    }
}
