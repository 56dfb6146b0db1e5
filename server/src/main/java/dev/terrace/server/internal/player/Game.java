package dev.terrace.server.internal.player;

import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.Event;
import dev.terrace.world.actor.SavedPlayer;

/** A game's part in a server. The tick thread calls all of it. If a call throws, that is logged and the tick goes on. */
public interface Game {
    /** A game with no rules of its own. */
    Game NONE = new Game() {};

    /** May change a player, such as where it is, before it joins. A newcomer stands on the start map's spawn. */
    default SavedPlayer onArrival(SavedPlayer player) {
        return player;
    }

    /** The name of a player's sprite. */
    default String appearanceOf(String playerName) {
        return "player";
    }

    /** Something happened in a map's simulation. */
    default void onEvent(RunningMap map, Event event) {}
}
