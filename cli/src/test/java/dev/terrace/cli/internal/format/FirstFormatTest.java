package dev.terrace.cli.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.examples.StockGame;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.stepped.Seat;
import dev.terrace.testkit.internal.stepped.SteppedPlayer;
import dev.terrace.testkit.internal.stepped.SteppedWorld;
import dev.terrace.world.edit.MapSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every release must open the committed world of format 1, and find all of it. */
class FirstFormatTest {
    @TempDir
    Path folder;

    private WorldFolder world;

    @BeforeEach
    void copyTheWorld() throws IOException {
        Path committed = Path.of("src/test/worlds/format-1");
        world = new WorldFolder(folder.resolve("world"));
        try (Stream<Path> files = Files.walk(committed)) {
            for (Path file : files.toList()) {
                Files.copy(file, world.path().resolve(committed.relativize(file)));
            }
        }
    }

    @Test
    void everyRecordReadsAsItWasWritten() {
        try (WorldStore store = world.open()) {
            MapSource town = store.map("town");
            assertThat(store.mapNames()).containsExactly("town", "sea");
            assertThat(town.definition()).isEqualTo(FirstFormat.town());
            assertThat(store.map("sea").definition()).isEqualTo(FirstFormat.sea());
            assertThat(town.objects()).isEqualTo(FirstFormat.objects());
            assertThat(town.chunk(FirstFormat.CHUNK_POS)).isEqualTo(FirstFormat.chunk());
            assertThat(store.asset(FirstFormat.IMAGE)).isEqualTo(FirstFormat.png());
            assertThat(store.player("Ada")).isEqualTo(FirstFormat.player());
            assertThat(store.memory("Ada", "town", FirstFormat.CHUNK_POS).unpack())
                    .isEqualTo(FirstFormat.memory());
            assertThat(store.accounts().bans()).containsExactly(FirstFormat.BAN);
            assertThat(store.recentEdits()).containsExactly(FirstFormat.EDIT);
            assertThat(store.clockTicks()).isEqualTo(FirstFormat.CLOCK_TICKS);
            assertThat(store.verify()).isEmpty();
        }
        assertThat(world.settings())
                .extracting(
                        "startMap",
                        "maxPlayers",
                        "stepTicks",
                        "viewRadiusCells",
                        "viewDistanceCells",
                        "chunkMemoryMib",
                        "access.guests",
                        "access.maxConnectionsPerAddress",
                        "access.allowedOrigins")
                .containsExactly("town", 12, 3, 20, 96, 64, false, 5, List.of("https://example.org"));
    }

    @Test
    void itsAccountLogsInWhereItLeft() {
        try (SteppedWorld served = new SteppedWorld(world, StockGame.of(world.path()))) {
            SteppedPlayer ada = served.join(Seat.of("ada").withPassword(FirstFormat.PASSWORD));

            assertThat(ada.self().position()).isEqualTo(FirstFormat.player().position());
            assertThat(ada.client().isBuilder()).isTrue();
        }
    }
}
