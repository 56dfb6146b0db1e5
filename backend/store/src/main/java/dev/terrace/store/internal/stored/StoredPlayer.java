package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.each;
import static dev.terrace.store.internal.stored.Conversions.eachValue;
import static dev.terrace.store.internal.stored.Conversions.optional;

import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.actor.Locomotion;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Terrain;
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
 * @param locomotion null for the default, as in format 1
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
        @Nullable Map<String, Long> cooldownEnds,
        @Nullable StoredLocomotion locomotion,
        StoredProfile profile) {
    record Admission(String map, int z) {}

    record StoredLocomotion(int speed, List<Terrain> terrains, Direction facing) {
        static @Nullable StoredLocomotion of(Locomotion locomotion) {
            return locomotion.equals(Locomotion.DEFAULT)
                    ? null
                    : new StoredLocomotion(
                            locomotion.speed(),
                            locomotion.terrains().stream().sorted().toList(),
                            locomotion.facing());
        }

        Locomotion toLocomotion() {
            return new Locomotion(speed, Set.copyOf(terrains), facing);
        }
    }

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
                player.cooldownEnds().isEmpty() ? null : new TreeMap<>(player.cooldownEnds()),
                StoredLocomotion.of(player.locomotion()),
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
                Objects.requireNonNullElse(cooldownEnds, Map.of()),
                locomotion == null ? Locomotion.DEFAULT : locomotion.toLocomotion(),
                new Profile(
                        profile.appearance(), profile.team(), eachValue(profile.data(), StoredProperty::toProperty)));
    }
}
