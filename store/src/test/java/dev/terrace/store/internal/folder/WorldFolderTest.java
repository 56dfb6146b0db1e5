package dev.terrace.store.internal.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.actor.Status;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Parallax;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldFolderTest {
    private static final byte[] IMAGE = {1, 2, 3};
    private static final int[] BORDERS = {-33, -32, -1, 0, 31, 32};

    @TempDir
    Path temp;

    private WorldFolder folder;

    @BeforeEach
    void createWorld() {
        folder = new WorldFolder(temp.resolve("new/wörld #1?"));
        folder.putMap(map("main", "grass")::copyTo);
    }

    private static MemoryMap map(String name, String type) {
        MemoryMap map = new MemoryMap();
        Picture picture = Picture.still(map.putAsset(IMAGE), 0, 0, 16, 8);
        for (int x : BORDERS) {
            for (int y : BORDERS) {
                map.set(List.of(new Edit.Cell(new CellPos(x, y, -1), 0, TileStack.of(type + x + "," + y))));
            }
        }
        Layer layer = Layer.of(0, "ground'); DROP TABLE maps; --")
                .withStyle(new Layer.Style(0.5f, -2, 0x80FF0000, new PixelSize(8, 8))
                        .withParallax(new Parallax(0.5f, 0, 3, 4))
                        .withBlend(Layer.Blend.ADD))
                .withImages(List.of(new LayerImage(type, -1, 2, 30, 40, true, false)));
        Level level = Level.of(
                        -1, Grid.of(16, 8).withLayout(new Layout.Hexagonal(Layout.Axis.X, true, 4)), List.of(layer))
                .withExtent(new Extent.Bounded(new CellBox(-40, -40, 40, 40)));
        Map<String, Property> properties = Map.of(
                "loot", new Property.Group("Loot", Map.of("all", new Property.Items(List.of(new Property.Real(0.1))))));
        TerrainSet walls = new TerrainSet(
                "walls",
                TerrainSet.Kind.EDGE,
                List.of(new TerrainSet.Material("stone", 0xFF808080, 0.5)),
                List.of(new TerrainSet.Member(Tile.of(type), List.of(1, 0, 0, 0, 1, 0, 0, 0), 2)));
        Placement place = Placement.ofCell(CellPos.ORIGIN, 0);
        map.finish(
                MapDefinition.of(
                                name,
                                List.of(level, Level.of(0, Grid.of(16, 8), List.of())),
                                new TileCatalog(
                                        List.of(TileType.of(type, picture, Traits.WALL.withLight(3))), List.of(walls)),
                                CellPos.ORIGIN)
                        .withCeiling(0),
                List.of(
                        new MapObject(
                                4, "gate", "door", place, Tile.of(type), true, new Role.Door(false, null), properties),
                        MapObject.inCell(9, CellPos.ORIGIN, 0, null, new Role.Spawn())));
        return map;
    }

    private void sql(String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:sqlite:" + folder.path().resolve("world.db").toUri());
                Statement update = connection.createStatement()) {
            update.execute(statement);
        }
    }

    @Test
    void aMapComesBackWholeAfterReopening() {
        MemoryMap written = map("main", "grass");
        try (WorldStore store = folder.openToRead()) {
            MapSource read = store.map("main");
            assertThat(read.definition()).isEqualTo(written.definition());
            assertThat(read.objects()).isEqualTo(written.objects());
            assertThat(read.chunkPositions(-1)).hasSize(16).isEqualTo(written.chunkPositions(-1));
            read.chunkPositions(-1).forEach(pos -> assertThat(read.chunk(pos)).isEqualTo(written.chunk(pos)));
            assertThat(read.asset(ContentHash.of(IMAGE))).isEqualTo(IMAGE);
            assertThat(store.verify()).isEmpty();
        }
    }

    @Test
    void replacingAMapKeepsItsPlaceTheOtherMapsAndThePlayers() {
        SavedPlayer player = new SavedPlayer(
                "a",
                "main",
                CellPos.ORIGIN,
                true,
                Map.of("boots", SavedPlayer.FOREVER),
                Set.of(new SavedPlayer.Admission("main", 2)),
                Set.of(Status.LANTERN),
                new CellPos(-1, 2, 0));
        try (WorldStore store = folder.open()) {
            store.commit(77, List.of(new Write.Player(player)));
        }
        folder.putMap(map("cave", "rock")::copyTo);
        folder.putMap(map("main", "sand")::copyTo);

        try (WorldStore store = folder.openToRead()) {
            ChunkPos pos = new ChunkPos(0, 0, -1);
            assertThat(store.mapNames()).containsExactly("main", "cave");
            assertThat(store.map("main").chunk(pos).get(0, 0)).isEqualTo(TileStack.of("sand0,0"));
            assertThat(store.map("cave").chunk(pos).get(0, 0)).isEqualTo(TileStack.of("rock0,0"));
            assertThat(store.player("a")).isEqualTo(player);
            assertThat(store.clockTicks()).isEqualTo(77);
        }
    }

    @Test
    void aFailedCommitWritesNothingAndTheNextOneWorks() {
        Write player = new Write.Player(SavedPlayer.newcomer("a", "main", CellPos.ORIGIN));
        PackedChunk empty = PackedChunk.of(Chunk.EMPTY);
        ChunkPos pos = new ChunkPos(0, 0, -1);
        UUID edit = new UUID(1, 2);
        try (WorldStore store = folder.open()) {
            assertThatThrownBy(() -> store.commit(5, List.of(player, new Write.Tiles("nowhere", pos, empty))))
                    .isInstanceOf(TerraceException.class);
            assertThat(store.player("a")).isNull();
            assertThat(store.clockTicks()).isZero();

            store.commit(6, List.of(player, new Write.Tiles("main", pos, empty), new Write.EditDone(edit)));
            assertThat(store.map("main").chunkPositions(-1)).hasSize(15);
            assertThat(store.recentEdits()).containsExactly(edit);
        }
    }

    @Test
    void aFailedImportLeavesNothing() {
        Consumer<MapSink> failing = sink -> {
            sink.putAsset(new byte[] {9});
            sink.putChunk(new ChunkPos(0, 0, -1), Chunk.EMPTY);
            throw new TerraceException("broken source");
        };

        assertThatThrownBy(() -> new WorldFolder(temp.resolve("a/b")).putMap(failing))
                .hasMessage("broken source");
        assertThatThrownBy(() -> folder.putMap(failing)).hasMessage("broken source");

        assertThat(temp.toFile().list()).containsExactly("new");
        assertThat(folder.path().resolve("assets").toFile().list()).hasSize(1);
        try (WorldStore store = folder.openToRead()) {
            assertThat(store.map("main").chunkPositions(-1)).hasSize(16);
        }
    }

    @Test
    void aWorldIsMadeInAnEmptyFolderButNotAmongOtherFiles() throws IOException {
        WorldFolder empty = new WorldFolder(Files.createDirectory(temp.resolve("empty")));
        empty.putMap(map("main", "grass")::copyTo);

        assertThat(empty.path().toFile().list())
                .containsOnly("assets", "world.db", "world.lock", "import.lock", "world.toml");
        assertThatThrownBy(() -> new WorldFolder(temp).putMap(map("main", "grass")::copyTo))
                .hasMessage(temp + ": it is neither a world nor an empty folder");
    }

    @Test
    void aSecondWriterIsRefusedButAReaderIsNot() {
        try (WorldStore first = folder.open();
                WorldStore reader = folder.openToRead()) {
            assertThatThrownBy(folder::open).hasMessageEndingWith("another Terrace has this world open; stop it first");
            assertThat(reader.mapNames()).isEqualTo(first.mapNames());
        }
    }

    @Test
    void aNewerFormatIsRefusedUntouched() throws Exception {
        sql("PRAGMA user_version = 99");
        byte[] before = Files.readAllBytes(folder.path().resolve("world.db"));

        assertThatThrownBy(folder::open).hasMessageContaining("world.db: it has format version 99");
        assertThat(folder.path().resolve("world.db")).hasBinaryContent(before);
    }

    @Test
    void damageIsNamedWithItsPlace() throws Exception {
        sql("UPDATE chunks SET body = substr(body, 1, 20) WHERE x = -2 AND y = 1");
        Files.delete(folder.path().resolve("assets/" + ContentHash.of(IMAGE) + ".png"));

        try (WorldStore store = folder.openToRead()) {
            assertThat(store.verify())
                    .satisfiesExactly(
                            fault -> assertThat(fault).contains("world.db: chunk -2 1 -1 of map main is damaged"),
                            fault -> assertThat(fault).endsWith(".png: no such file or folder"));
        }
    }

    @Test
    void whatIsNotAWorldIsNamedInOneLine() throws IOException {
        Files.writeString(folder.path().resolve("world.db"), "not a database, but long enough to be taken for one");

        assertThatThrownBy(folder::open).hasMessageContaining("world.db").hasMessageNotContaining("\n");
        assertThatThrownBy(new WorldFolder(temp.resolve("x"))::open).hasMessageEndingWith("x: no such world folder");
        assertThatThrownBy(new WorldFolder(temp)::open).hasMessageEndingWith("it has no world.db");
    }

    @Test
    void theWrittenSettingsAreTheDefaultsAlsoWhenSwitchedOn() throws IOException {
        assertThat(folder.settings()).isEqualTo(WorldSettings.DEFAULT);

        Path file = folder.path().resolve("world.toml");
        String switchedOn = Files.readString(file).replaceAll("# (\\w+ = \\d+)", "$1");
        Files.writeString(file, "\uFEFF" + switchedOn.replace("\n", "\r\n"));
        assertThat(folder.settings()).isEqualTo(WorldSettings.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "step_ticks = 0 | world.toml: step_ticks is 0, but must be from 1 to 100",
                "step_ticks = 1.5 | world.toml: step_ticks is 1.5, but must be a whole number",
                "step_tick = 2 | world.toml: step_tick is not a setting; they are start_map,",
                "start_map = main | world.toml:1: "
            })
    void aBadSettingIsNamed(String line, String message) throws IOException {
        Files.writeString(folder.path().resolve("world.toml"), line);

        assertThatThrownBy(folder::settings).hasMessageContaining(message);
    }
}
