package dev.terrace.cli.internal;

import dev.terrace.games.StockGame;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.AtomicFolder;
import dev.terrace.world.internal.ResourceFolders;
import dev.terrace.world.internal.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A Maven project for a game, with a sprite, a test and a world. */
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

    /** The project starts with a sprite of the role-playing game. */
    private static final List<String> ART = List.of("slime.png", "slime.json");

    private GameProject() {}

    static void create(Path folder, Consumer<MapSink> map) {
        AtomicFolder.create(folder, "it is not an empty folder", draft -> {
            Map<String, String> files = new HashMap<>();
            RESOURCES.forEach((path, name) -> files.put(
                    path,
                    TextFiles.resource(GameProject.class, "game/" + name).replace("@version@", Version.number())));
            AtomicFolder.write(draft, files);
            Path art = Files.createDirectories(draft.resolve("src/main/resources/game/art"));
            Map<String, byte[]> stock = ResourceFolders.read(StockGame.class, "rpg/art");
            for (String name : ART) {
                Files.write(art.resolve(name), stock.get(name));
            }
            new WorldFolder(draft.resolve("world")).putMap(map);
        });
    }
}
