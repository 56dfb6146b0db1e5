package dev.terrace.world.internal.actor;

import dev.terrace.world.actor.Status;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something that a game, an admin or the server does to an actor. {@link #applyTo} is the only definition of what a change
 * means, whether the actor is in the simulation, asleep, offline or between two maps. What follows from the new state,
 * such as a fall, is for the simulation to decide once it has the actor.
 */
public sealed interface ActorChange {
    ActorState applyTo(ActorState state);

    /**
     * Sends the actor to the middle of a cell.
     *
     * @param map null for the map that the earlier changes have left it on
     */
    record Teleport(@Nullable String map, CellPos to) implements ActorChange {
        public Teleport {
            Objects.requireNonNull(to, "the cell to teleport to");
        }

        public Teleport(CellPos to) {
            this(null, to);
        }

        @Override
        public ActorState applyTo(ActorState state) {
            return state.movedTo(Objects.requireNonNullElse(map, state.map()), to);
        }
    }

    /** Puts an actor back on a map that it has left, at the very point where it was. */
    record Return(String map, CellPos to, Point centre) implements ActorChange {
        @Override
        public ActorState applyTo(ActorState state) {
            return state.movedTo(map, to, centre);
        }
    }

    /** Gives a source of flight, in place of any of that name. It ends as {@code untilTick} begins. */
    record Grant(String source, long untilTick) implements ActorChange {
        @Override
        public ActorState applyTo(ActorState state) {
            Map<String, Long> sources = new HashMap<>(state.flightSources());
            sources.put(source, untilTick);
            return state.withFlightSources(sources);
        }
    }

    record Revoke(String source) implements ActorChange {
        @Override
        public ActorState applyTo(ActorState state) {
            Map<String, Long> sources = new HashMap<>(state.flightSources());
            sources.remove(source);
            return state.withFlightSources(sources);
        }
    }

    /** Gives or takes the admission to a level of the map that the earlier changes have left the actor on. */
    record Admit(int z, boolean admitted) implements ActorChange {
        @Override
        public ActorState applyTo(ActorState state) {
            return state.withAdmissions(with(state.admissions(), new ActorState.Admission(state.map(), z), admitted));
        }
    }

    /** Turns a status on until {@code untilTick} begins, or off. It replaces any end that the status had. */
    record SetStatus(Status status, boolean on, long untilTick) implements ActorChange {
        public SetStatus {
            Objects.requireNonNull(status, "the status");
        }

        public SetStatus(Status status, boolean on) {
            this(status, on, ActorState.FOREVER);
        }

        @Override
        public ActorState applyTo(ActorState state) {
            Map<Status, Long> ends = new HashMap<>(state.statusEnds());
            ends.compute(status, (same, old) -> on && untilTick != ActorState.FOREVER ? untilTick : null);
            return state.withStatuses(with(state.statuses(), status, on), ends);
        }
    }

    /** Gives the actor a speed, in the unit of {@link Locomotion#speed}. */
    record SetSpeed(int speed) implements ActorChange {
        @Override
        public ActorState applyTo(ActorState state) {
            return state.withLocomotion(state.locomotion().withSpeed(speed));
        }
    }

    record SetTerrains(Set<Terrain> terrains) implements ActorChange {
        public SetTerrains {
            terrains = Set.copyOf(terrains);
        }

        @Override
        public ActorState applyTo(ActorState state) {
            return state.withLocomotion(state.locomotion().withTerrains(terrains));
        }
    }

    record Face(Direction direction) implements ActorChange {
        @Override
        public ActorState applyTo(ActorState state) {
            return state.withLocomotion(state.locomotion().withFacing(direction));
        }
    }

    /** Keeps the actor's place on a map, and its admissions there, when that map gets another name. */
    record RenameMap(String from, String to) implements ActorChange {
        @Override
        public ActorState applyTo(ActorState state) {
            return state.withMap(renamed(state.map()))
                    .withAdmissions(state.admissions().stream()
                            .map(each -> new ActorState.Admission(renamed(each.map()), each.z()))
                            .collect(Collectors.toSet()));
        }

        private String renamed(String map) {
            return map.equals(from) ? to : map;
        }
    }

    /** Ends the actor's admissions to a map that is gone, so that they do not hold for a later map of that name. */
    record EndAdmissions(String map) implements ActorChange {
        @Override
        public ActorState applyTo(ActorState state) {
            return state.withAdmissions(state.admissions().stream()
                    .filter(each -> !each.map().equals(map))
                    .collect(Collectors.toSet()));
        }
    }

    private static <T> Set<T> with(Set<T> members, T member, boolean present) {
        Set<T> changed = new HashSet<>(members);
        if (present) {
            changed.add(member);
        } else {
            changed.remove(member);
        }
        return changed;
    }
}
