package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Callback;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.Sandbox;
import dev.terrace.script.internal.lua.ScriptLimits;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Registration;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.PlainText;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One version of a script, from its start until it is replaced, with all that it has added to the world. */
public final class Script {
    private static final Logger LOG = LoggerFactory.getLogger(Script.class);

    private final String file;
    private final GameWorld world;
    private final Sandbox sandbox;
    private final Consumer<String> whenFailed;
    private final Belongings belongings;
    private final Handles handles = new Handles();
    private final Brush brush = new Brush();
    private final Set<Registration> handlers = new LinkedHashSet<>();

    /** Takes the sandbox over. {@code whenFailed} is told why the script stopped. */
    public Script(String file, GameWorld world, Sandbox sandbox, Consumer<String> whenFailed) {
        this.file = file;
        this.world = world;
        this.sandbox = sandbox;
        this.whenFailed = whenFailed;
        belongings = new Belongings(file, world);
    }

    /** Removes what scripts added to a world whose server was killed, or was copied while it ran. */
    public static void removeLeftovers(GameWorld world) {
        Belongings.removeObjects(world, owner -> true);
    }

    public void start() {
        sandbox.bind(library());
        run(sandbox.body(), List.of());
    }

    /** Ends it, and takes what it added out of the world. */
    public void remove() {
        cancelHandlers();
        sandbox.close();
        belongings.removeAll();
    }

    Library library() {
        Library library = new Library();
        library.action(
                "print",
                call -> LOG.info(
                        "{}: {}",
                        PlainText.of(file),
                        PlainText.of(call.argument(1).text())));
        new WorldFunctions(this).addTo(library);
        new MapFunctions(this).addTo(library);
        ActorFunctions.addTo(library);
        new ObjectFunctions(belongings).addTo(library);
        return library;
    }

    GameWorld world() {
        return world;
    }

    Belongings belongings() {
        return belongings;
    }

    Brush brush() {
        return brush;
    }

    Handles handles() {
        return handles;
    }

    /** Calls a function, and returns its result if that is a string. An error stops the script. */
    @Nullable
    String run(Callback function, List<?> arguments) {
        try {
            String result = sandbox.run(world.clockTicks(), function, arguments);
            brush.flush();
            return result;
        } catch (TerraceException e) {
            // Its walls stay: a mistake should not open a gate.
            cancelHandlers();
            String problem = String.valueOf(e.getMessage());
            whenFailed.accept(problem.startsWith(file) ? problem : file + ": " + problem);
            return null;
        }
    }

    /** Registers something that calls {@code function}, until it is cancelled or the script ends. */
    Registration addHandler(Callback function, Supplier<Registration> register) {
        WorldLimits.checkRange(
                "the number of handlers, timers and commands", handlers.size() + 1L, 0, ScriptLimits.MAX_REGISTRATIONS);
        Registration registration = register.get();
        handlers.add(registration);
        return () -> {
            if (handlers.remove(registration)) {
                registration.cancel();
                sandbox.release(function);
            }
        };
    }

    private void cancelHandlers() {
        handlers.forEach(Registration::cancel);
        handlers.clear();
    }
}
