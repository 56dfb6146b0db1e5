package dev.terrace.script;

import dev.terrace.script.internal.ScriptFolder;
import dev.terrace.script.internal.ScriptHost;
import dev.terrace.server.game.Game;
import java.nio.file.Path;

/** Runs the Lua files in a world's {@code scripts} folder. */
public final class Scripts {
    private Scripts() {}

    /**
     * A game that runs each script, and again whenever it is saved. An error is logged, and ends only the call that
     * it is in. The folder need not exist yet.
     *
     * <p>In a cluster it runs the scripts that were last published from that folder.
     *
     * @param world the world folder
     */
    public static Game of(Path world) {
        return running -> ScriptHost.start(running, new ScriptFolder(world, running.publishedScripts(world)));
    }
}
