package dev.terrace.scenario.internal;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.actor.Status;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Keeps what a script does to players who are not online, and applies it to them as they arrive. */
final class OfflinePlayerChanges implements Game {
    private final Map<String, List<SimInput>> waiting = new HashMap<>();

    /** The input's actor id is of no account. */
    void add(String player, SimInput input) {
        waiting.computeIfAbsent(player, key -> new ArrayList<>()).add(input);
    }

    @Override
    public void start(GameWorld world) {
        world.on(GameEvent.Joining.class, joining -> joining.setState(changed(joining.state())));
    }

    private SavedPlayer changed(SavedPlayer player) {
        CellPos position = player.position();
        Map<String, Long> sources = new HashMap<>(player.flightSources());
        Set<SavedPlayer.Admission> admissions = new HashSet<>(player.admissions());
        Set<Status> statuses = new HashSet<>(player.statuses());
        for (SimInput input : Objects.requireNonNullElse(waiting.remove(player.name()), List.<SimInput>of())) {
            if (input instanceof SimInput.Teleport teleport) {
                position = teleport.to();
            } else if (input instanceof SimInput.Grant grant) {
                sources.put(grant.source(), grant.untilTick());
            } else if (input instanceof SimInput.Revoke revoke) {
                sources.remove(revoke.source());
            } else if (input instanceof SimInput.Admit admit) {
                admissions.add(new SavedPlayer.Admission(player.map(), admit.z()));
            } else if (input instanceof SimInput.SetStatus set && set.on()) {
                statuses.add(set.status());
            } else if (input instanceof SimInput.SetStatus set) {
                statuses.remove(set.status());
            }
        }
        return new SavedPlayer(
                player.name(),
                player.map(),
                position,
                player.flying(),
                sources,
                admissions,
                statuses,
                player.lastStood(),
                position.equals(player.position()) ? player.centre() : null,
                player.readyTick(),
                player.profile());
    }
}
