package dev.terrace.cli.internal;

import dev.terrace.formats.Importer;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.media.MapWithSprites;
import dev.terrace.world.edit.MapSource;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** One map of a world, for a command that reads it. */
final class MapChoice {
    @Parameters(index = "0", paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Mixin
    ClusterOption cluster;

    @Option(names = "--map", paramLabel = "NAME", description = "The map (default: the world's first).")
    @Nullable
    String map;

    <T> T read(Function<MapSource, T> reader) {
        return read(WorldStore::map, reader);
    }

    /** The same without the state of play of the map's objects. */
    <T> T readAuthored(Function<MapSource, T> reader) {
        return read(WorldStore::authoredMap, reader);
    }

    private <T> T read(BiFunction<WorldStore, String, MapSource> open, Function<MapSource, T> reader) {
        try (WorldHome home = cluster.homeOf(world);
                WorldStore store = home.openToRead()) {
            String name =
                    map != null ? map : store.mapNames().stream().findFirst().orElse(Importer.DEFAULT_MAP_NAME);
            return reader.apply(new MapWithSprites(open.apply(store, name), world));
        }
    }
}
