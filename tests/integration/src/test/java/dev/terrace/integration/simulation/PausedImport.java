package dev.terrace.integration.simulation;

import dev.terrace.store.internal.sql.StagedImport;
import dev.terrace.store.internal.sqlite.SqliteImport;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * An import or a restore that has staged its map, and waits for the server. It has a thread, as it would have a process, but
 * that runs only while the simulation waits for it.
 */
final class PausedImport {
    private final CompletableFuture<Boolean> mayFinish = new CompletableFuture<>();
    private final CompletableFuture<Void> ended;

    PausedImport(Path world, Consumer<StagedImport> stage) {
        CompletableFuture<Void> staged = new CompletableFuture<>();
        ended = CompletableFuture.runAsync(
                () -> SqliteImport.into(world, staging -> {
                    stage.accept(staging);
                    staged.complete(null);
                    if (!mayFinish.join()) {
                        throw new CancellationException();
                    }
                }),
                task -> new Thread(task, "import").start());
        CompletableFuture.anyOf(staged, ended).join();
    }

    /** Call it once the server has taken the map. Throws if the import reports a failure. */
    void finish() {
        mayFinish.complete(true);
        ended.join();
    }

    void kill() {
        mayFinish.complete(false);
        ended.exceptionally(killed -> null).join();
    }
}
