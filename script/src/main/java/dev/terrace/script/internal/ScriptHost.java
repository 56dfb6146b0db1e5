package dev.terrace.script.internal;

import dev.terrace.script.internal.api.Script;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.UserRole;
import dev.terrace.world.internal.PlainText;
import java.util.Map;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The scripts of one running world. Tick thread only. */
public final class ScriptHost {
    private static final Logger LOG = LoggerFactory.getLogger(ScriptHost.class);
    private static final int LOOK_INTERVAL_TICKS = 5;

    private final GameWorld world;
    private final ScriptFolder folder;
    private final Map<String, Script> scripts = new TreeMap<>();

    /** For each file that is not running as it was saved, why not. */
    private final Map<String, String> problems = new TreeMap<>();

    private boolean looking;
    private boolean mapImported;

    private ScriptHost(GameWorld world, ScriptFolder folder) {
        this.world = world;
        this.folder = folder;
    }

    public static void start(GameWorld world, ScriptFolder folder) {
        ScriptHost host = new ScriptHost(world, folder);
        Script.removeLeftovers(world);
        world.every(LOOK_INTERVAL_TICKS, host::look);
        world.on(
                GameEvent.Joined.class,
                joined -> host.problems.values().forEach(problem -> tell(joined.player(), problem)));
        world.on(GameEvent.MapImported.class, imported -> host.mapImported = true);
        world.on(GameEvent.Stopping.class, stopping -> host.scripts.values().forEach(Script::remove));
        folder.all().forEach(host::apply);
    }

    // An import replaces the objects that scripts hold and have added, so they all start again.
    private void look() {
        if (looking) {
            return;
        }
        looking = true;
        boolean everything = mapImported;
        mapImported = false;
        world.inBackground(everything ? folder::all : folder::changes, changes -> {
            looking = false;
            changes.forEach(this::apply);
        });
    }

    private void apply(Change change) {
        String file = change.file();
        problems.remove(file);
        if (change instanceof Change.Broken broken) {
            report(file, broken.problem() + (scripts.containsKey(file) ? " (the last version stays)" : ""));
            return;
        }
        Script old = scripts.remove(file);
        if (old != null) {
            old.remove();
            LOG.info("{} was {}", PlainText.of(file), change instanceof Change.Deleted ? "removed" : "reloaded");
        }
        if (change instanceof Change.Compiled compiled) {
            Script script = new Script(
                    file, world, compiled.sandbox(), problem -> report(file, problem + " (the script is stopped)"));
            scripts.put(file, script);
            script.start();
        }
    }

    private void report(String file, String problem) {
        problems.put(file, problem);
        LOG.error("{}", PlainText.of(problem));
        world.players().forEach(player -> tell(player, problem));
    }

    // Whoever plays a local world looks at its window, not at the log.
    private static void tell(Player player, String problem) {
        if (player.role().includes(UserRole.ADMIN)) {
            player.tell(problem);
        }
    }
}
