package dev.terrace.integration.simulation;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.WorldStore;
import java.util.List;
import java.util.random.RandomGenerator;

/** Uses one {@link Feature} as a game and its players would, and holds it to its promises. */
abstract class FeaturePlay implements Game {
    final PlayContext context;
    final RandomGenerator random;

    FeaturePlay(PlayContext context) {
        this.context = context;
        random = context.splitRandom();
    }

    @Override
    public void start(GameWorld world) {}

    /** May change the world. It is called once a tick while there are mishaps, unless the game is held. */
    void act() {}

    /** The same for each walker who is in. */
    void act(Walker walker, Player player) {}

    /** Called after each tick in which the game has run. */
    void check() {}

    /** Holds the disk against the promises. */
    void audit(WorldStore disk) {}

    /** Called after each commit that will last, and before each start. What it throws counts as the disk's failure. */
    void noteStored(WorldStore disk) {}

    /** Whether it has given the server cause to put a walker out with these words. */
    boolean explains(String endReason) {
        return false;
    }

    /** Ends whatever it runs beside the server, at a power cut or the end of the run. */
    void kill() {}

    /** Called in each tick once the mishaps are over. Returns whether it has nothing left to do. */
    boolean calmDown() {
        return true;
    }

    void checkAtRest() {}

    final boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    final <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
