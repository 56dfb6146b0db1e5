package dev.terrace.scenario.internal;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.internal.NameKeys;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps what a script does to players who are not online, and applies it to them as they arrive. */
final class OfflinePlayerChanges implements Game {
    private final Map<String, List<ActorChange>> waiting = new HashMap<>();

    void add(String player, ActorChange change) {
        waiting.computeIfAbsent(NameKeys.of(player), key -> new ArrayList<>()).add(change);
    }

    @Override
    public void start(GameWorld world) {
        world.on(GameEvent.Joining.class, joining -> {
            List<ActorChange> changes =
                    waiting.remove(NameKeys.of(joining.state().name()));
            if (changes != null) {
                joining.setState(ActorState.of(joining.state()).after(changes).toSavedPlayer());
            }
        });
    }
}
