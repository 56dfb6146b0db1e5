package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.failure.GameCodeTracker;
import dev.terrace.world.map.MapObject;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What the host of scripts needs from the server beyond the game API.
 *
 * @param fileReads apart from the game's own jobs, so that those cannot hold up the fix of a script
 * @param atRelease takes what is to run on the tick thread once the server has ended, also if it has failed
 */
public record ScriptServices(
        Failures failures,
        GameCodeTracker activity,
        BackgroundJobs fileReads,
        MapMove move,
        Consumer<Runnable> atRelease) {
    /** Has deliveries or saved timers wait, until that is cancelled. */
    public static Registration holdBack(GameWorld world, Class<? extends GameEvent> type) {
        return ((WorldHandle) world).listeners().holdBack(type);
    }

    /** Text that tells a map from every other, and an instance from all that have had or will have its name. */
    public static String keyOf(GameMap map) {
        return ((StatefulMap) map).openingNumber() + " " + map.name();
    }

    /** As {@link GameMap#runsHere}, but does not count as the game's own question, which tells a timer from its copies. */
    public static boolean runsHere(GameMap map) {
        return map instanceof MapHandle;
    }

    /** Whether the running code goes back to the game's start, and so runs again wherever the game next starts. */
    public static boolean runsAtEveryStart(GameWorld world) {
        return ((WorldHandle) world).origin().isReplicated();
    }

    /** A map's objects by id, to base a change on. Unlike {@link GameMap#objects}, it answers for another server's instance. */
    public static Map<Integer, MapObject> lastKnownObjects(GameMap map) {
        return ((StatefulMap) map).lastKnownObjects();
    }

    /** False for another server's map, and for one that was replaced by a map which cannot be read yet. */
    public static boolean takesEditsHere(GameMap map) {
        return map instanceof MapHandle here && !here.running().storage().isClosed();
    }

    public static ScriptServices of(GameWorld world) {
        return ((WorldHandle) world).scriptServices();
    }
}
