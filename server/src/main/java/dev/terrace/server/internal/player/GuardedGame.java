package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.Event;
import dev.terrace.world.actor.SavedPlayer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a game's exceptions from reaching the tick. */
record GuardedGame(Game game) implements Game {
    private static final Logger LOG = LoggerFactory.getLogger(Game.class);

    @Override
    public SavedPlayer onArrival(SavedPlayer player) {
        return guard(() -> game.onArrival(player), player);
    }

    @Override
    public String appearanceOf(String playerName) {
        return guard(() -> game.appearanceOf(playerName), NONE.appearanceOf(playerName));
    }

    @Override
    public void onEvent(RunningMap map, Event event) {
        try {
            game.onEvent(map, event);
        } catch (RuntimeException e) {
            LOG.error("The game failed on {}", event, e);
        }
    }

    private static <T> T guard(Supplier<T> call, T fallback) {
        try {
            return requireNonNull(call.get());
        } catch (RuntimeException e) {
            LOG.error("The game failed as a player joined", e);
            return fallback;
        }
    }
}
