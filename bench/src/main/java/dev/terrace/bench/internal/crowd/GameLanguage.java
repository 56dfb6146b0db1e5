package dev.terrace.bench.internal.crowd;

import dev.terrace.script.Scripts;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Files;

/** What a benchmark's game is written in. */
enum GameLanguage {
    JAVA,
    LUA;

    /** One of two versions of a game. A script is written into the world, which must exist. */
    Game choose(Game java, String script, WorldFolder world) throws IOException {
        if (this == JAVA) {
            return java;
        }
        Files.writeString(
                Files.createDirectories(world.path().resolve("scripts")).resolve("game.lua"), script);
        return Scripts.of(world.path());
    }
}
