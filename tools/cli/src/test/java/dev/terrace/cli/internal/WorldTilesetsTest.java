package dev.terrace.cli.internal;

import static dev.terrace.cli.internal.ImportCommandsTest.run;
import static dev.terrace.cli.internal.ReplacingMapsTest.runBeside;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.games.StockGame;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Tilesets are stored once and whole, and any map can use them. */
@Timeout(60)
class WorldTilesetsTest {
    private static final String SOLID_AND_PRICED = """
        <tile id="1"><properties><property name="solid" value="true"/><property name="price" type="int" value="3"/></properties></tile>""";

    @TempDir
    Path folder;

    private Path world;

    @BeforeEach
    void importTwoMapsWhoseTilesetsShareAName() throws IOException {
        world = folder.resolve("world");
        writeTileset("grass", 4, "");
        writeTileset("rock", 3, SOLID_AND_PRICED);
        run(0, "import", writeMap("field", "grass"), world);
        run(0, "import", writeMap("cave", "rock"), world, "--map", "cave");
    }

    @Test
    void oneFileIsOneTilesetAndTwoFilesStayApart() throws IOException, SQLException {
        run(0, "import", writeMap("mine", "rock"), world, "--map", "mine");
        run(0, "import", folder.resolve("cave.tmx"), world, "--map", "cave");

        assertThat(run(0, "info", world))
                .contains("tiles: 4 tiles", "tiles~2: 3 tiles")
                .doesNotContain("~3");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + world.resolve("world.db"));
                Statement sql = connection.createStatement();
                ResultSet counts = sql.executeQuery(
                        "SELECT (SELECT count(*) FROM tileset_versions), (SELECT count(*) FROM maps WHERE definition LIKE '%frames%')")) {
            assertThat(List.of(counts.getInt(1), counts.getInt(2))).containsExactly(2, 0);
        }
    }

    @Test
    void aMapGainsATilesetWithItsFirstTileAndKeepsItsOwnChanges() {
        try (SteppedWorld served = new SteppedWorld(new WorldFolder(world), Game.NONE)) {
            SteppedPlayer ann = served.join(ClientOptions.of("ann"));
            MapDefinition before = served.server().world().startMap().definition();
            int layer = before.level(0).layers().get(0).id();
            served.edit(Edit.setCell(new CellPos(0, 0, 0), layer, TileStack.of("tiles~2/1,0")));
            TileType grass = before.tiles().find("tiles/2,0");
            served.edit(new Edit.PutTileTypes(List.of(TileType.of(grass.name(), grass.picture(), Traits.WALL))));
            assertThatThrownBy(() -> served.server()
                            .world()
                            .startMap()
                            .edit(Edit.setCell(CellPos.ORIGIN, layer, TileStack.of("tiles~2/9,0"))))
                    .hasMessageContaining("no tile type");
            served.settle();
            assertThat(ann.isLinked()).isTrue();
            MapDefinition edited = served.server().world().startMap().definition();

            served.restart();

            assertThat(served.server().world().startMap().definition()).isEqualTo(edited);
            assertThat(edited.tiles().find("tiles~2/1,0").traits().solid()).isTrue();
            assertThat(edited.propertiesOf("tiles~2/1,0")).containsEntry("price", new Property.Whole(3));
        }
        assertThat(run(0, "info", world)).contains("1 solid");
    }

    @Test
    @Tag("slow")
    void aBuildersTilesetAndALiveImportsBecomeTheWorlds() throws IOException {
        try (SteppedWorld served = new SteppedWorld(new WorldFolder(world), Game.NONE)) {
            GameWorld game = served.server().world();
            TileType sign = TileType.of(
                    "signs/0,0", game.tilesets().get(0).tiles().types().get(0).picture(), Traits.WALL);
            served.edit(new Edit.PutTileTypes(List.of(sign)));
            writeTileset("sand", 2, "");
            runBeside(served, 0, "import", writeMap("beach", "sand"), world, "--map", "beach");
            served.tickUntil(() -> game.tilesets().size() == 4);

            assertThat(game.tilesets())
                    .extracting(Tileset::name)
                    .containsExactly("signs", "tiles", "tiles~2", "tiles~3");
        }
    }

    @Test
    void aScriptPlacesATileOfAnotherMapsTileset() throws IOException {
        Files.writeString(Files.createDirectories(world.resolve("scripts")).resolve("rock.lua"), """
    terrace.after(1, function() terrace.map():set_tile(0, 0, 0, "Ground", "tiles~2/1,0") end)""");

        try (SteppedWorld served = new SteppedWorld(new WorldFolder(world), StockGame.of(world))) {
            served.tick(25);
            served.settle();
        }

        assertThat(run(0, "info", world)).contains("1 solid");
    }

    @Test
    @Tag("slow")
    void aTilesetTooLargeForAMapIsWholeInTheWorld() throws IOException {
        writeTileset("rock", 8194, "");
        run(0, "import", folder.resolve("cave.tmx"), world, "--map", "cave");

        assertThat(run(0, "info", world)).contains("tiles~2: 8,194 tiles", "1 tile type;");
    }

    private void writeTileset(String file, int tiles, String content) throws IOException {
        ImageIO.write(
                new BufferedImage(tiles, 1, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve(file + ".png").toFile());
        Files.writeString(folder.resolve(file + ".tsx"), """
            <tileset name="tiles" tilewidth="1" tileheight="1"><image source="%s.png"/>%s</tileset>""".formatted(file, content));
    }

    private Path writeMap(String file, String tileset) throws IOException {
        return Files.writeString(folder.resolve(file + ".tmx"), """
            <map width="3" height="1" tilewidth="32" tileheight="32">
              <tileset firstgid="1" source="%s.tsx"/>
              <layer name="Ground" width="3" height="1"><data encoding="csv">1,1,1</data></layer>
            </map>""".formatted(tileset));
    }
}
