package dev.terrace.server.internal.player;

import dev.terrace.sim.internal.SimInput;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.actor.Status;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Does to a saved player what the game asked for while that was on no map. */
final class LateInputs {
    private LateInputs() {}

    static SavedPlayer apply(SavedPlayer player, List<SimInput> inputs) {
        SavedPlayer placed = player;
        Map<String, Long> flight = new HashMap<>(player.flightSources());
        Set<SavedPlayer.Admission> admissions = new HashSet<>(player.admissions());
        Set<Status> statuses = new HashSet<>(player.statuses());
        for (SimInput input : inputs) {
            if (input instanceof SimInput.Teleport teleport) {
                placed = placed.movedTo(player.map(), teleport.to());
            } else if (input instanceof SimInput.Grant grant) {
                flight.put(grant.source(), grant.untilTick());
            } else if (input instanceof SimInput.Revoke revoke) {
                flight.remove(revoke.source());
            } else if (input instanceof SimInput.Admit admit) {
                set(admissions, new SavedPlayer.Admission(player.map(), admit.z()), admit.admitted());
            } else if (input instanceof SimInput.SetStatus change) {
                set(statuses, change.status(), change.on());
            }
        }
        return new SavedPlayer(
                player.name(),
                player.map(),
                placed.position(),
                player.flying(),
                flight,
                admissions,
                statuses,
                player.lastStood(),
                placed.centre(),
                player.readyTick(),
                player.profile());
    }

    private static <T> void set(Set<T> set, T member, boolean present) {
        if (present) {
            set.add(member);
        } else {
            set.remove(member);
        }
    }
}
