package dev.terrace.cli.internal;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.AtomicFolder;
import dev.terrace.world.internal.TextFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A Maven project for a game, with a test and a world. */
final class GameProject {
    /** By their paths in the project. Sources have another ending here, so that no tool takes them for Terrace's own. */
    private static final Map<String, String> RESOURCES = Map.of(
            "pom.xml",
            "pom.xml",
            "README.md",
            "README.md",
            ".gitignore",
            "gitignore",
            ".mvn/jvm.config",
            "jvm.config",
            "src/main/java/game/MyGame.java",
            "MyGame.java.txt",
            "src/test/java/game/MyGameTest.java",
            "MyGameTest.java.txt",
            "src/test/scenarios/flight.scenario",
            "flight.scenario");

    private GameProject() {}

    static void create(Path folder, Consumer<MapSink> map) {
        AtomicFolder.create(folder, "it is not an empty folder", draft -> {
            Map<String, String> files = new HashMap<>();
            RESOURCES.forEach((path, name) -> files.put(
                    path,
                    TextFiles.resource(GameProject.class, "game/" + name).replace("@version@", Version.number())));
            AtomicFolder.write(draft, files);
            new WorldFolder(draft.resolve("world")).putMap(map);
        });
    }
}
