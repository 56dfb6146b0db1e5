package dev.terrace.store.internal.folder;

import static dev.terrace.store.internal.folder.TestWorlds.IMAGE;
import static dev.terrace.store.internal.folder.TestWorlds.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.space.ChunkPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is particular to a folder. The cluster module's StoreContract holds what every store must do. */
class WorldFolderTest {
    @TempDir
    Path temp;

    private WorldFolder folder;

    @BeforeEach
    void createWorld() {
        folder = new WorldFolder(temp.resolve("new/wörld #1?"));
        folder.putMap(map("main", "grass")::copyTo);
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
        TestWorlds.sql(folder, "PRAGMA user_version = 99");
        byte[] before = Files.readAllBytes(folder.path().resolve("world.db"));

        assertThatThrownBy(folder::open).hasMessageContaining("world.db: it has format version 99");
        assertThat(folder.path().resolve("world.db")).hasBinaryContent(before);
    }

    @Test
    void damageIsNamedWithItsPlace() throws Exception {
        TestWorlds.sql(folder, "UPDATE chunks SET body = substr(body, 1, 20) WHERE x = -2 AND y = 1");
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
        assertThat(folder.settings())
                .usingRecursiveComparison()
                .ignoringFields("page.title")
                .isEqualTo(WorldSettings.DEFAULT);

        Path file = folder.path().resolve("world.toml");
        String switchedOn = Files.readString(file).replaceAll("# (\\w+ = \\d+)", "$1");
        Files.writeString(file, "\uFEFF" + switchedOn.replace("\n", "\r\n"));
        assertThat(folder.settings())
                .usingRecursiveComparison()
                .ignoringFields("page.title")
                .isEqualTo(WorldSettings.DEFAULT);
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
