package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.cluster.GeneratedMaps;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.store.internal.PackedMap;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Makes the content of generated instances on the game's workers, and reports to the game on the tick thread. */
final class InstanceGenerator {
    private final Loader workers;
    private final GeneratedMaps shared;
    private final GameCodeRunner runner;
    private final CallOrigin origin;
    private final Failures failures;
    private int unfinished;

    InstanceGenerator(
            Loader workers, GeneratedMaps shared, GameCodeRunner runner, CallOrigin origin, Failures failures) {
        this.workers = workers;
        this.shared = shared;
        this.runner = runner;
        this.origin = origin;
        this.failures = failures;
    }

    int unfinished() {
        return unfinished;
    }

    /** Exactly one of the two consumers is called, in a later tick. */
    void generate(
            String name,
            boolean lasting,
            Supplier<MapSource> source,
            Function<PackedMap, GameMap> open,
            Consumer<GameMap> whenOpen,
            Consumer<String> whenFailed) {
        CallOrigin.Kind caller = origin.ofCallback();
        Consumer<Runnable> report =
                code -> runner.run("the end of generating an instance", () -> origin.run(caller, code));
        Consumer<RuntimeException> fail = cause -> {
            failures.inGame("generating an instance", cause);
            report.accept(() -> whenFailed.accept(
                    cause instanceof TerraceException ? String.valueOf(cause.getMessage()) : cause.toString()));
        };
        unfinished++;
        workers.load(
                store -> {
                    PackedMap content = pack(source.get(), store);
                    shared.share(name, content, lasting);
                    return content;
                },
                content -> {
                    unfinished--;
                    try {
                        GameMap instance = open.apply(content);
                        report.accept(() -> whenOpen.accept(instance));
                    } catch (RuntimeException e) {
                        fail.accept(e);
                    }
                },
                cause -> {
                    unfinished--;
                    fail.accept(cause);
                });
    }

    private PackedMap pack(MapSource source, WorldStore store) {
        MapDefinition definition = source.definition();
        List<ChunkPos> positions = definition.levels().stream()
                .flatMap(level -> source.chunkPositions(level.z()).stream())
                .toList();
        WorldLimits.checkRange(
                "the number of chunks in a generated instance", positions.size(), 0, ServerLimits.MAX_GENERATED_CHUNKS);
        definition.tiles().types().stream()
                .flatMap(type -> type.images().stream())
                .distinct()
                .forEach(image -> storeIfMissing(image, source, store));
        return new PackedMap(
                definition,
                source.objects(),
                positions.stream().collect(Collectors.toMap(pos -> pos, pos -> PackedChunk.of(source.chunk(pos)))));
    }

    /** Clients are sent images from the store. Two workers must not write the same one at once. */
    private synchronized void storeIfMissing(ContentHash image, MapSource source, WorldStore store) {
        try {
            store.asset(image);
        } catch (TerraceException missing) {
            store.putAsset(source.asset(image));
        }
    }
}
