package dev.terrace.world.internal.actor;

import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.actor.Status;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that lasts of a player or an NPC while it is outside the simulation: asleep, offline or between two maps. This is
 * neither API nor a stored format, so a component can be added without changing either of those.
 *
 * @param flightSources for each named source, the world tick at which it ends, or {@link #FOREVER}
 * @param statusEnds for each status that ends by itself, the world tick at which it does
 * @param lastStood where on this map the actor last stood, or null
 * @param centre where in its cell free movement left it, or null for the middle
 * @param readyTick the first world tick in which the actor may act again, once the cost of its last action is paid
 * @param cooldownEnds for actions of the game that it has used lately, the first world tick in which it may do so again
 */
public record ActorState(
        String name,
        String map,
        CellPos position,
        boolean flying,
        Map<String, Long> flightSources,
        Set<Admission> admissions,
        Set<Status> statuses,
        Map<Status, Long> statusEnds,
        @Nullable CellPos lastStood,
        @Nullable Point centre,
        long readyTick,
        Map<String, Long> cooldownEnds,
        Locomotion locomotion,
        Profile profile) {
    public static final long FOREVER = SavedPlayer.FOREVER;

    /** Permission to enter, and to see into, one private level. */
    public record Admission(String map, int z) {}

    public ActorState {
        flightSources = Map.copyOf(flightSources);
        admissions = Set.copyOf(admissions);
        statuses = Set.copyOf(statuses);
        cooldownEnds = Map.copyOf(cooldownEnds);
        statusEnds = Map.copyOf(statusEnds);
    }

    /** An actor in the middle of its cell, with the default profile. */
    public ActorState(
            String name,
            String map,
            CellPos position,
            boolean flying,
            Map<String, Long> flightSources,
            Set<Admission> admissions,
            Set<Status> statuses,
            @Nullable CellPos lastStood) {
        this(
                name,
                map,
                position,
                flying,
                flightSources,
                admissions,
                statuses,
                Map.of(),
                lastStood,
                null,
                0,
                Map.of(),
                Locomotion.DEFAULT,
                Profile.DEFAULT);
    }

    public static ActorState newcomer(String name, String map, CellPos position) {
        return new ActorState(name, map, position, false, Map.of(), Set.of(), Set.of(), null);
    }

    /** The state that a game has described through the API. */
    public static ActorState of(SavedPlayer player) {
        return of(player, newcomer(player.name(), player.map(), player.position()));
    }

    /** The same for an actor that had a state. What the API does not show is taken from {@code before}. */
    public static ActorState of(SavedPlayer player, ActorState before) {
        Map<Status, Long> statusEnds = new HashMap<>(before.statusEnds);
        statusEnds.keySet().retainAll(player.statuses());
        return new ActorState(
                player.name(),
                player.map(),
                player.position(),
                player.flying(),
                player.flightSources(),
                player.admissions().stream()
                        .map(each -> new Admission(each.map(), each.z()))
                        .collect(Collectors.toSet()),
                player.statuses(),
                statusEnds,
                player.lastStood(),
                player.centre(),
                before.readyTick,
                before.cooldownEnds,
                before.locomotion,
                player.profile());
    }

    /** What the API shows of this state. */
    public SavedPlayer toSavedPlayer() {
        return new SavedPlayer(
                name,
                map,
                position,
                flying,
                flightSources,
                admissions.stream()
                        .map(each -> new SavedPlayer.Admission(each.map(), each.z()))
                        .collect(Collectors.toSet()),
                statuses,
                lastStood,
                centre,
                profile);
    }

    /** The state after these changes, in their order. */
    public ActorState after(List<ActorChange> changes) {
        ActorState state = this;
        for (ActorChange change : changes) {
            state = change.applyTo(state);
        }
        return state;
    }

    /** Whether any source of flight still lasts in this tick of the world's clock. */
    public boolean canFlyIn(long tick) {
        return flightSources.values().stream().anyMatch(untilTick -> untilTick > tick);
    }

    /** The same actor without the statuses that have ended by this tick of the world's clock. */
    public ActorState withoutStatusesEndedBy(long tick) {
        return after(statusEnds.entrySet().stream()
                .filter(end -> end.getValue() <= tick)
                .<ActorChange>map(end -> new ActorChange.SetStatus(end.getKey(), false))
                .toList());
    }

    /** The same actor in the middle of another cell. The last place stood on means nothing on another map. */
    public ActorState movedTo(String map, CellPos position) {
        return movedTo(map, position, null);
    }

    ActorState movedTo(String map, CellPos position, @Nullable Point centre) {
        CellPos stood = map.equals(this.map) ? lastStood : null;
        return new ActorState(
                name,
                map,
                position,
                flying,
                flightSources,
                admissions,
                statuses,
                statusEnds,
                stood,
                centre,
                readyTick,
                cooldownEnds,
                locomotion,
                profile);
    }

    public ActorState withProfile(Profile profile) {
        return withUnsimulated(cooldownEnds, profile);
    }

    public ActorState withCooldownEnds(Map<String, Long> cooldownEnds) {
        return withUnsimulated(cooldownEnds, profile);
    }

    /** A state from a simulation, completed with the parts of another that no simulation holds. */
    public ActorState withUnsimulatedOf(ActorState other) {
        return withUnsimulated(other.cooldownEnds, other.profile);
    }

    private ActorState withUnsimulated(Map<String, Long> cooldownEnds, Profile profile) {
        return new ActorState(
                name,
                map,
                position,
                flying,
                flightSources,
                admissions,
                statuses,
                statusEnds,
                lastStood,
                centre,
                readyTick,
                cooldownEnds,
                locomotion,
                profile);
    }

    public ActorState withLocomotion(Locomotion locomotion) {
        return new ActorState(
                name,
                map,
                position,
                flying,
                flightSources,
                admissions,
                statuses,
                statusEnds,
                lastStood,
                centre,
                readyTick,
                cooldownEnds,
                locomotion,
                profile);
    }

    /** The exact point where it is. For a large actor, that is the centre of its top-left cell. */
    public Point exactPosition() {
        return centre == null ? Point.centreOf(position.x(), position.y()) : centre;
    }

    ActorState withMap(String map) {
        return new ActorState(
                name,
                map,
                position,
                flying,
                flightSources,
                admissions,
                statuses,
                statusEnds,
                lastStood,
                centre,
                readyTick,
                cooldownEnds,
                locomotion,
                profile);
    }

    ActorState withFlightSources(Map<String, Long> flightSources) {
        return new ActorState(
                name,
                map,
                position,
                flying,
                flightSources,
                admissions,
                statuses,
                statusEnds,
                lastStood,
                centre,
                readyTick,
                cooldownEnds,
                locomotion,
                profile);
    }

    ActorState withAdmissions(Set<Admission> admissions) {
        return new ActorState(
                name,
                map,
                position,
                flying,
                flightSources,
                admissions,
                statuses,
                statusEnds,
                lastStood,
                centre,
                readyTick,
                cooldownEnds,
                locomotion,
                profile);
    }

    ActorState withStatuses(Set<Status> statuses, Map<Status, Long> statusEnds) {
        return new ActorState(
                name,
                map,
                position,
                flying,
                flightSources,
                admissions,
                statuses,
                statusEnds,
                lastStood,
                centre,
                readyTick,
                cooldownEnds,
                locomotion,
                profile);
    }
}
