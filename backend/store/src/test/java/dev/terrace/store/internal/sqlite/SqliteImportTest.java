package dev.terrace.store.internal.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.ImportOutcome;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileCatalog;
import java.nio.file.Path;
import java.time.Duration;
import java.util.AbstractList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An import into a world that a server has open. */
class SqliteImportTest {
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private WorldFolder world;

    @BeforeEach
    void createWorld(@TempDir Path folder) {
        world = new WorldFolder(folder.resolve("world"));
        world.putMap(sink -> putMap(sink, "main"));
    }

    @Test
    void oneThatTheServerDoesNotTakeIsWithdrawn() {
        try (WorldStore server = world.open()) {
            assertThatThrownBy(() -> importCave(Duration.ZERO)).hasMessageContaining("does not take the map");

            assertThat(server.stagedMaps()).isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void itWaitsForASwapThatOutlastsItsPatienceAndSqlitesUsualOne() {
        try (WorldStore server = world.open()) {
            CompletableFuture<ImportOutcome> importing = CompletableFuture.supplyAsync(() -> importCave(PATIENCE));
            while (server.stagedMaps().isEmpty() && !importing.isDone()) {
                LockSupport.parkNanos(1_000_000);
            }
            long endNanos = System.nanoTime() + PATIENCE.plusSeconds(6).toNanos();

            server.commit(1, new AbstractList<>() {
                @Override
                public Write get(int index) {
                    while (System.nanoTime() - endNanos < 0) {
                        LockSupport.parkNanos(100_000_000);
                    }
                    return new Write.Swap(List.of("cave"));
                }

                @Override
                public int size() {
                    return 1;
                }
            });

            assertThat(importing.join().added()).containsExactly("cave");
        }
    }

    private ImportOutcome importCave(Duration swapWait) {
        return SqliteImport.into(
                world.path(),
                staged -> staged.write(ImportRequest.UNCONDITIONAL, sink -> putMap(sink, "cave")),
                swapWait);
    }

    private static void putMap(MapSink sink, String name) {
        Level level = Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "ground")));
        sink.finish(MapDefinition.of(name, List.of(level), TileCatalog.EMPTY, CellPos.ORIGIN), List.of());
    }
}
