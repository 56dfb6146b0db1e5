package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.each;
import static dev.terrace.store.internal.stored.Conversions.eachValue;
import static dev.terrace.store.internal.stored.Conversions.optional;

import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorState;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A row of the {@code players} table.
 *
 * @param statusEnds null if no status ends by itself, as in format 1
 * @param readyTick 0 where it is missing, as in format 1
 */
record StoredPlayer(
        String name,
        String map,
        StoredCell position,
        boolean flying,
        Map<String, Long> flightSources,
        List<Admission> admissions,
        List<Status> statuses,
        @Nullable Map<Status, Long> statusEnds,
        @Nullable StoredCell lastStood,
        @Nullable StoredPoint centre,
        long readyTick,
        StoredProfile profile) {
    record Admission(String map, int z) {}

    record StoredProfile(String appearance, String team, Map<String, StoredProperty> data) {}

    /** Sets are sorted, so that equal players are stored as equal text. */
    static StoredPlayer of(ActorState player) {
        Profile profile = player.profile();
        return new StoredPlayer(
                player.name(),
                player.map(),
                StoredCell.of(player.position()),
                player.flying(),
                new TreeMap<>(player.flightSources()),
                player.admissions().stream()
                        .map(admission -> new Admission(admission.map(), admission.z()))
                        .sorted(Comparator.comparing(Admission::map).thenComparingInt(Admission::z))
                        .toList(),
                player.statuses().stream().sorted().toList(),
                player.statusEnds().isEmpty() ? null : new TreeMap<>(player.statusEnds()),
                optional(player.lastStood(), StoredCell::of),
                optional(player.centre(), StoredPoint::of),
                player.readyTick(),
                new StoredProfile(profile.appearance(), profile.team(), eachValue(profile.data(), StoredProperty::of)));
    }

    ActorState toState() {
        return new ActorState(
                name,
                map,
                position.toCell(),
                flying,
                flightSources,
                Set.copyOf(each(admissions, admission -> new ActorState.Admission(admission.map(), admission.z()))),
                Set.copyOf(statuses),
                Objects.requireNonNullElse(statusEnds, Map.of()),
                optional(lastStood, StoredCell::toCell),
                optional(centre, StoredPoint::toPoint),
                readyTick,
                new Profile(
                        profile.appearance(), profile.team(), eachValue(profile.data(), StoredProperty::toProperty)));
    }
}
