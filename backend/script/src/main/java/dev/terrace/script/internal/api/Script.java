package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Callback;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.Sandbox;
import dev.terrace.script.internal.lua.ScriptLimits;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.failure.ReportThrottle;
import dev.terrace.server.internal.game.ScriptServices;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One version of a script, from its start until it is replaced, with all that it has added to the world. */
public final class Script {
    /** Hears of a script's failures. */
    public interface Listener {
        /** One call has ended with an error, and the script goes on. */
        void failed(Script script, String problem);

        /** The script has passed a limit or could not start, and none of its code runs again. */
        void stopped(Script script, String problem);
    }

    /**
     * How a call ended.
     *
     * @param text what the function returned, if that is a string
     * @param problem its error, or null if it had none
     */
    record Outcome(@Nullable String text, @Nullable String problem) {
        boolean failed() {
            return problem != null;
        }
    }

    private final String file;
    private final String code;
    private final GameWorld world;
    private final Sandbox sandbox;
    private final ScriptServices services;
    private final Listener listener;
    private final ReportThrottle throttle = new ReportThrottle(System::nanoTime);
    private final Set<RefusableEvent> guarded;
    private final RequiredModules required;
    private final ScriptEntities entities;
    private final InstanceFunctions instances;
    private final Handles handles = new Handles();
    private final InterfaceFunctions interfaces = new InterfaceFunctions(this);
    private final CellEditBatch brush;
    private final Set<Registration> handlers = new LinkedHashSet<>();
    private final Set<String> usedMaps = new HashSet<>();
    private final Queue<Runnable> postponed = new ArrayDeque<>();
    private boolean running;

    /** Takes over the sandbox, in which {@code code} is compiled. */
    public Script(
            String file, String code, GameWorld world, Sandbox sandbox, ScriptModules modules, Listener listener) {
        this.file = file;
        this.code = code;
        this.world = world;
        this.sandbox = sandbox;
        this.listener = listener;
        services = ScriptServices.of(world);
        required = new RequiredModules(modules);
        guarded = RefusableEvent.namedIn(modules.withRequiredText(code));
        entities = new ScriptEntities(file, world);
        instances = new InstanceFunctions(this);
        brush = new CellEditBatch(world);
    }

    /**
     * Removes what any but the running scripts have added. Such objects are left by a server that was killed, and come back
     * with a backup or a snapshot.
     */
    public static void removeLeftovers(GameWorld world, Set<String> runningFiles) {
        ScriptEntities.removeLeftovers(world, runningFiles);
    }

    /** Guesses from its text whether a script that cannot be run would add walls. */
    public static boolean mayAddWalls(String code) {
        return code.contains("add_wall");
    }

    /**
     * Removes the last version, if there is one, and runs the top level. Returns whether that ran to its end. If it did
     * not, the last version's walls are put back, so that a bad save opens no gate.
     */
    public boolean startInPlaceOf(@Nullable Script last) {
        List<ScriptEntities.Wall> lastWalls = last == null ? List.of() : last.entities.walls();
        if (last != null) {
            last.remove();
        }
        sandbox.bind(library());
        String problem = attempt("its top level", sandbox.body(), List.of()).problem();
        entities.markStarted();
        if (problem != null) {
            guarded.addAll(last == null ? Set.of() : last.guarded);
            stop(problem);
            entities.restore(lastWalls);
        }
        runPostponed();
        return problem == null;
    }

    /**
     * Whether the script should start again to see a newly imported map. It should if the import has removed some of
     * its objects. It also should if a restart loses nothing: it has used no other map, and added no object since its
     * top level.
     */
    public boolean shouldRestartFor(GameMap imported) {
        return !entities.areAllOn(imported)
                || (usedMaps.equals(Set.of(imported.name())) && !entities.hasObjectsAddedAfterStart());
    }

    /** Whether its objects here are no longer those that its top level would add again after a stop. */
    public boolean haveObjectsChangedSinceStart() {
        return entities.haveObjectsChangedSinceStart();
    }

    /** Whether a module that it has required, or has tried to, is no longer what it was then. */
    public boolean hasOutdatedModules() {
        return required.haveChanged();
    }

    public String file() {
        return file;
    }

    public String code() {
        return code;
    }

    /** The events that it has handled, or that its text or that of its modules names. */
    public Set<RefusableEvent> guarded() {
        return guarded;
    }

    /** Ends it, and takes what it added out of the world. */
    public void remove() {
        cancelHandlers();
        sandbox.close();
        entities.removeAll();
        instances.abandonAll();
    }

    /** Ends it as the server stops. An instance may go on at another node, and so keeps what happened in it. */
    public void stopWithServer() {
        cancelHandlers();
        sandbox.close();
        entities.removeForNextStart();
    }

    /** The functions that it can call. */
    public Library library() {
        Library library = new Library();
        library.watchHandles(this::noteUse);
        PrintLog log = new PrintLog(file);
        library.action("print", call -> log.print(call.argument(1).text(), world.clockTicks()));
        required.addTo(library);
        new WorldFunctions(this).addTo(library);
        new MapFunctions(this).addTo(library);
        new MapQueryFunctions(this).addTo(library);
        new SavedStateFunctions(this).addTo(library);
        new ShotFunctions(this).addTo(library);
        instances.addTo(library);
        ActorFunctions.addTo(library);
        interfaces.addTo(library);
        MediaFunctions.addTo(library);
        MovementFunctions.addTo(library);
        new ObjectFunctions(entities).addTo(library);
        return library;
    }

    GameWorld world() {
        return world;
    }

    ScriptEntities entities() {
        return entities;
    }

    CellEditBatch brush() {
        return brush;
    }

    Handles handles() {
        return handles;
    }

    /**
     * Calls a function. An error ends this call alone, and what the call did up to then stays.
     *
     * @param what the function's part in the script, such as "a timer"
     */
    Outcome run(String what, Callback function, List<?> arguments) {
        if (running) {
            // The script itself has raised an event, as by closing an instance. Lua's state takes one call at a time.
            postponed.add(() -> runNow(what, function, arguments));
            return new Outcome(null, null);
        }
        Outcome outcome = runNow(what, function, arguments);
        runPostponed();
        return outcome;
    }

    private void runPostponed() {
        while (!postponed.isEmpty()) {
            postponed.remove().run();
        }
    }

    private Outcome runNow(String what, Callback function, List<?> arguments) {
        Outcome outcome = attempt(what, function, arguments);
        String problem = outcome.problem();
        if (problem != null && sandbox.hasPassedLimit()) {
            stop(problem);
        } else if (problem != null) {
            throttle.offer(what, problem + " (in " + what + ")", line -> listener.failed(this, line));
        }
        return outcome;
    }

    /** Registers something that calls {@code function}, until it is cancelled or the script ends. */
    Registration addHandler(Callback function, Supplier<Registration> register) {
        return add(register, () -> release(function));
    }

    /** Registers something that lasts until it is cancelled or the script ends. */
    Registration add(Supplier<Registration> register) {
        return add(register, () -> {});
    }

    private Registration add(Supplier<Registration> register, Runnable whenCancelled) {
        WorldLimits.checkRange(
                "the number of handlers, timers and commands", handlers.size() + 1L, 0, ScriptLimits.MAX_REGISTRATIONS);
        Registration registration = register.get();
        handlers.add(registration);
        return () -> {
            if (handlers.remove(registration)) {
                registration.cancel();
                whenCancelled.run();
            }
        };
    }

    /** Lets Lua collect a function that will not be called again. */
    void release(Callback function) {
        if (postponed.isEmpty()) {
            sandbox.release(function);
        } else {
            postponed.add(() -> sandbox.release(function));
        }
    }

    private void noteUse(Object thing) {
        if (usedMaps.size() > 1) {
            // It only matters whether there is a second, and a game may open instances without end.
            return;
        }
        if (thing instanceof GameMap map) {
            usedMaps.add(map.name());
        } else if (thing instanceof ObjectAddress object) {
            usedMaps.add(object.map().name());
        } else if (thing instanceof Actor actor && !actor.isGone()) {
            usedMaps.add(actor.map().name());
        }
    }

    private Outcome attempt(String what, Callback function, List<?> arguments) {
        return services.activity().during(file + ", in " + what, () -> {
            try {
                try {
                    running = true;
                    return new Outcome(sandbox.run(world.clockTicks(), function, arguments), null);
                } finally {
                    running = false;
                    brush.flush();
                }
            } catch (TerraceException e) {
                String message = shortened(String.valueOf(e.getMessage()));
                String problem = message.startsWith(file) ? message : file + ": " + message;
                services.failures().inScript(problem);
                return new Outcome(null, problem);
            }
        });
    }

    /** Cuts an error's message, which may hold any amount of text from a player. */
    private static String shortened(String problem) {
        return problem.length() > ScriptLimits.MAX_ERROR_CHARS
                ? problem.substring(0, ScriptLimits.MAX_ERROR_CHARS) + "..."
                : problem;
    }

    /** Cancels its handlers, but leaves its objects in the world, since one of them may be a gate. */
    private void stop(String problem) {
        cancelHandlers();
        listener.stopped(this, problem);
    }

    private void cancelHandlers() {
        interfaces.closeAll();
        handlers.forEach(Registration::cancel);
        handlers.clear();
        postponed.clear();
    }
}
