package dev.terrace.script.internal;

import dev.terrace.script.internal.api.RefusableEvent;
import dev.terrace.script.internal.api.Script;
import dev.terrace.script.internal.api.ScriptModules;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.game.ScriptServices;
import dev.terrace.store.internal.folder.ScriptFiles;
import dev.terrace.world.internal.PlainText;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The scripts of one running world. Tick thread only. */
public final class ScriptHost implements Script.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(ScriptHost.class);
    private static final int LOOK_INTERVAL_TICKS = 5;
    private static final String LAST_VERSION_STAYS = " (the last version stays)";

    private final GameWorld world;
    private final ScriptFolder folder;
    private final ScriptServices services;
    private final ScriptModules modules = new ScriptModules();
    private final Map<String, Script> scripts = new TreeMap<>();

    /** For each file that has no running version, what stands in for it. */
    private final Map<String, Lockdown> lockdowns = new HashMap<>();

    /** For each file, its latest problem since it was saved, which admins are told when they join. */
    private final Map<String, String> problems = new TreeMap<>();

    /** The files that are to start again at the next look, although they have not changed. */
    private final Set<String> restarts = new HashSet<>();

    private boolean started;
    private boolean looking;

    private ScriptHost(GameWorld world, ScriptFolder folder) {
        this.world = world;
        this.folder = folder;
        services = ScriptServices.of(world);
    }

    public static void start(GameWorld world, ScriptFolder folder) {
        ScriptHost host = new ScriptHost(world, folder);
        host.services.atRelease().accept(folder.sandboxes()::closeAll);
        Script.removeLeftovers(world, Set.of());
        world.every(LOOK_INTERVAL_TICKS, host::look);
        world.on(
                GameEvent.Joined.class,
                joined -> host.problems.values().forEach(problem -> tell(joined.player(), problem)));
        world.on(GameEvent.MapImported.class, imported -> host.imported(imported.map()));
        world.on(GameEvent.Stopping.class, stopping -> host.stopAll());
        host.services
                .move()
                .runOnWhile(() -> host.scripts.values().stream().anyMatch(Script::haveObjectsChangedSinceStart));
        host.applyAll(folder.all());
        host.started = true;
    }

    @Override
    public void failed(Script script, String problem) {
        report(script.file(), problem);
    }

    @Override
    public void stopped(Script script, String problem) {
        lockDown(script.file(), script.guarded(), Script.mayAddWalls(modules.withRequiredText(script.code())), problem);
    }

    private void imported(GameMap map) {
        Script.removeLeftovers(world, scripts.keySet());
        scripts.values().stream()
                .filter(script -> script.shouldRestartFor(map))
                .forEach(script -> restarts.add(script.file()));
        // A script may have stopped for want of something that the new map has.
        restarts.addAll(lockdowns.keySet());
    }

    private void look() {
        if (looking) {
            return;
        }
        looking = true;
        Set<String> again = Set.copyOf(restarts);
        restarts.clear();
        services.fileReads()
                .submit(
                        () -> folder.changes(again),
                        changes -> {
                            looking = false;
                            applyAll(changes);
                        },
                        () -> {
                            looking = false;
                            restarts.addAll(again);
                        });
    }

    /** Modules come first, so that a script which is saved together with its modules starts once, with the new ones. */
    private void applyAll(List<ScriptChange> changes) {
        Map<String, ScriptChange> due = new TreeMap<>();
        for (ScriptChange change : changes) {
            if (ScriptFiles.isModule(change.file())) {
                applyToModule(change);
            } else {
                due.put(change.file(), change);
            }
        }
        if (due.size() < changes.size()) {
            scripts.values().stream()
                    .filter(Script::hasOutdatedModules)
                    .forEach(script -> due.computeIfAbsent(
                            script.file(),
                            file -> ScriptChange.of(file, new ScriptSource.Text(script.code()), folder.sandboxes())));
        }
        due.values().forEach(this::apply);
    }

    private void applyToModule(ScriptChange change) {
        String file = change.file();
        problems.remove(file);
        if (change instanceof ScriptChange.Broken broken) {
            services.failures().inScript(broken.problem());
            ScriptModules.Version last = modules.get(file);
            if (last != null && last.problem() == null) {
                report(file, broken.problem() + LAST_VERSION_STAYS);
                return;
            }
            report(file, broken.problem());
        }
        change.applyTo(modules);
    }

    private void apply(ScriptChange change) {
        String file = change.file();
        problems.remove(file);
        if (change instanceof ScriptChange.Compiled compiled) {
            run(compiled);
        } else if (change instanceof ScriptChange.Broken broken) {
            reject(broken);
        } else {
            lift(file);
            Script last = scripts.remove(file);
            if (last != null) {
                last.remove();
                LOG.info("{} was removed", PlainText.of(file));
            }
        }
    }

    private void run(ScriptChange.Compiled compiled) {
        String file = compiled.file();
        Script script = new Script(file, compiled.code(), world, compiled.sandbox(), modules, this);
        Script last = scripts.put(file, script);
        if (script.startInPlaceOf(last)) {
            lift(file);
            if (last != null) {
                LOG.info("{} was reloaded", PlainText.of(file));
            }
        }
    }

    private void reject(ScriptChange.Broken broken) {
        String file = broken.file();
        String code = broken.code();
        services.failures().inScript(broken.problem());
        if (scripts.containsKey(file) && !lockdowns.containsKey(file)) {
            report(file, broken.problem() + LAST_VERSION_STAYS);
        } else if (code != null) {
            String text = modules.withRequiredText(code);
            lockDown(file, RefusableEvent.namedIn(text), Script.mayAddWalls(text), broken.problem());
        } else if (!started) {
            // An unreadable file might have guarded anything, so everything is refused.
            lockDown(file, EnumSet.allOf(RefusableEvent.class), true, broken.problem());
        } else {
            report(file, broken.problem());
        }
    }

    private void lockDown(String file, Set<RefusableEvent> guarded, boolean mayAddWalls, String problem) {
        Lockdown lockdown = lockdowns.computeIfAbsent(file, key -> {
            services.failures().stoppedScripts().increment();
            return new Lockdown(world);
        });
        lockdown.refuse(guarded);
        // While the server runs, the last version's walls stay in place. At the start there are none, so players are
        // kept out instead.
        if (mayAddWalls && !started) {
            lockdown.closeWorld();
        }
        report(file, problem + " (" + lockdown.describe() + ")");
    }

    private void lift(String file) {
        Lockdown lockdown = lockdowns.remove(file);
        if (lockdown != null) {
            services.failures().stoppedScripts().decrement();
            lockdown.lift();
        }
    }

    private void stopAll() {
        List.copyOf(lockdowns.keySet()).forEach(this::lift);
        scripts.values().forEach(Script::stopWithServer);
    }

    private void report(String file, String problem) {
        problems.put(file, problem);
        LOG.error("{}", PlainText.of(problem));
        world.players().forEach(player -> tell(player, problem));
    }

    // Admins are told in the chat, since someone who plays a local world does not watch the log.
    private static void tell(Player player, String problem) {
        if (player.role().includes(UserRole.ADMIN)) {
            player.tell(problem);
        }
    }
}
