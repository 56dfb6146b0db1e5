package dev.terrace.integration;

import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.MemoryMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Imports into a world that a {@link SteppedWorld} serves. */
final class Imports {
    /** An import keeps the game's objects only if the map came from the same source before. */
    static final ImportRequest SOURCE = new ImportRequest(List.of("map.tmx"), true);

    private Imports() {}

    /** Starts an import on another thread, and returns once the map is staged. The server's ticks finish it. */
    static CompletableFuture<Void> stage(WorldFolder folder, MemoryMap map) {
        CompletableFuture<Void> importing =
                CompletableFuture.runAsync(() -> new WorldFolder(folder.path()).putMap(SOURCE, map::copyTo));
        try (WorldStore store = folder.openToRead()) {
            while (store.stagedMaps().isEmpty() && !importing.isDone()) {
                Thread.onSpinWait();
            }
        }
        return importing;
    }

    /** Imports a map, and ticks until it is live. */
    static void run(SteppedWorld world, WorldFolder folder, MemoryMap map) {
        CompletableFuture<Void> importing = stage(folder, map);
        world.tick(2 * ServerLimits.TICKS_PER_SECOND);
        importing.join();
        world.settle();
    }
}
