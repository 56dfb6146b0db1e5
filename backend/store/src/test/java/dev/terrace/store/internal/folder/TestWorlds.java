package dev.terrace.store.internal.folder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.ContentHash;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Small worlds, and the things that people do to their folders. */
final class TestWorlds {
    static final byte[] IMAGE = {1, 2, 3};
    private static final int[] BORDERS = {-33, -32, -1, 0, 31, 32};

    private TestWorlds() {}

    static MemoryMap map(String name, String type) {
        MemoryMap map = new MemoryMap();
        Picture picture = Picture.still(map.putAsset(IMAGE), 0, 0, 16, 8);
        for (int x : BORDERS) {
            for (int y : BORDERS) {
                map.set(List.of(new Edit.Cell(new CellPos(x, y, -1), 0, TileStack.of(type))));
            }
        }
        Level level = Level.of(-1, Grid.of(16, 8), List.of(Layer.of(0, "ground")));
        map.finish(
                MapDefinition.of(
                        name,
                        List.of(level),
                        new TileCatalog(List.of(TileType.of(type, picture, Traits.GROUND))),
                        new CellPos(0, 0, -1)),
                List.of());
        return map;
    }

    static WorldFolder create(Path path) {
        WorldFolder world = new WorldFolder(path);
        world.putMap(map("main", "grass")::copyTo);
        return world;
    }

    /** Serves it for one commit. */
    static void playUntil(WorldFolder world, long clockTicks) {
        try (WorldStore store = world.open()) {
            store.commit(clockTicks, List.of());
        }
    }

    /** The clock of a world that must have no faults. */
    static long clockOf(WorldFolder world) {
        try (WorldStore store = world.openToRead()) {
            assertThat(store.verify()).isEmpty();
            return store.clockTicks();
        }
    }

    /** What a kill would leave of a world that was served until this tick. */
    static WorldFolder crashed(WorldFolder world, long clockTicks, Path target) throws IOException {
        try (WorldStore store = world.open()) {
            store.commit(clockTicks, List.of());
            return plainCopy(world, target);
        }
    }

    /** As {@code cp -r world/. target} does. */
    static WorldFolder plainCopy(WorldFolder world, Path target) throws IOException {
        for (Path file : filesIn(world.path())) {
            Path copy = target.resolve(world.path().relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        }
        return new WorldFolder(target);
    }

    /** A connection such as another program would make. */
    static Connection connect(WorldFolder world) throws SQLException {
        return DriverManager.getConnection(
                "jdbc:sqlite:" + world.path().resolve("world.db").toUri());
    }

    static void sql(WorldFolder world, String sql) throws SQLException {
        try (Connection connection = connect(world);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    static Map<Path, ContentHash> contentOf(WorldFolder world) throws IOException {
        Map<Path, ContentHash> content = new TreeMap<>();
        for (Path file : filesIn(world.path())) {
            content.put(world.path().relativize(file), ContentHash.of(Files.readAllBytes(file)));
        }
        return content;
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }
}
