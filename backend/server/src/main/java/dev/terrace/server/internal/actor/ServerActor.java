package dev.terrace.server.internal.actor;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A player or an NPC, for as long as this server has it. Every change to an actor goes through {@link #change}, and none
 * is lost, whatever its phase is and whatever becomes of its map. Tick thread only.
 *
 * <pre>
 * OFF_MAP --enter--&gt; ON_MAP --leave--&gt; LEAVING --left--&gt; OFF_MAP
 * </pre>
 *
 * {@link #detach} leads from any phase to {@code OFF_MAP}, for when the simulation can no longer let the actor go.
 */
public final class ServerActor {
    public enum Phase {
        /** No simulation has it: it sleeps, is between two maps, or is gone. Changes apply to its state at once. */
        OFF_MAP,
        /** A simulation has it, or gets it in its next tick. Changes are inputs of that simulation. */
        ON_MAP,
        /** The simulation lets it go in its next tick. Changes wait for the state in which it does so. */
        LEAVING
    }

    private final UUID id;
    private final int bodyId;
    private final Runnable whenLeaving;

    /** The changes, oldest first, that neither the body nor {@link #state} is known to show yet. */
    private final List<ActorChange> pending = new ArrayList<>();

    private Phase phase = Phase.OFF_MAP;
    private Runnable watcher = () -> {};
    private boolean gone;
    private @Nullable RunningMap map;

    /** Its state whenever it has no body. The profile and cooldowns, which the simulation does not hold, are always the present ones. */
    private ActorState state;

    /** How many of the changes that its body has taken in have been dropped from {@link #pending}. */
    private long confirmedChanges;

    /** {@code whenLeaving} runs each time that the actor stops being {@link Phase#ON_MAP}. */
    public ServerActor(UUID id, int bodyId, ActorState state, Runnable whenLeaving) {
        this.id = id;
        this.bodyId = bodyId;
        this.state = state;
        this.whenLeaving = whenLeaving;
    }

    /** What tells it from every other actor of the world, on any server. */
    public UUID id() {
        return id;
    }

    /** The short number by which this server's simulations know it. It means nothing to another server. */
    public int bodyId() {
        return bodyId;
    }

    /** Whether it has logged out or been removed. It may still be leaving its map, but takes no more changes. */
    public boolean isGone() {
        return gone;
    }

    public void markGone() {
        gone = true;
        watcher.run();
    }

    /**
     * Runs {@code watcher} after each change of its phase, and of its state apart from what a simulation makes. An actor
     * that is off its map therefore need not be looked at until then.
     */
    public void watch(Runnable watcher) {
        Runnable earlier = this.watcher;
        this.watcher = () -> {
            earlier.run();
            watcher.run();
        };
    }

    /** Gives an actor that is off its map another state altogether, as when a snapshot of its map is restored. */
    public void reset(ActorState restored) {
        if (phase != Phase.OFF_MAP) {
            throw new IllegalStateException(name() + " is " + phase + ", and cannot be reset");
        }
        state = restored;
        watcher.run();
    }

    public Phase phase() {
        return phase;
    }

    /** The map that it is on, or was last on. It is null until the actor first enters one. */
    public @Nullable RunningMap map() {
        return map;
    }

    /** Its body in the simulation, or null unless it is on a map that has run a tick since it entered. */
    public @Nullable SimActor body() {
        return phase == Phase.ON_MAP ? requireNonNull(map).simulation().actor(bodyId) : null;
    }

    /** Its state now, without the changes that wait for the next tick. */
    public ActorState state() {
        SimActor body = body();
        return body == null
                ? state
                : requireNonNull(map).simulation().save(body).withUnsimulatedOf(state);
    }

    /** Its state with every change that has been made so far. */
    public ActorState stateAfterChanges() {
        dropConfirmedChanges();
        return state().after(pending);
    }

    public String name() {
        return state.name();
    }

    /** The map of {@link #state}. */
    public String mapName() {
        return state.map();
    }

    public Profile profile() {
        return state.profile();
    }

    public void setProfile(Profile profile) {
        // Games set data on a timer, mostly to what it already is.
        if (gone || profile.equals(state.profile())) {
            return;
        }
        if (!profile.team().equals(state.profile().team())) {
            submit(new SimInput.SetTeam(bodyId, profile.team()));
        }
        state = state.withProfile(profile);
        if (phase == Phase.ON_MAP) {
            requireNonNull(map).running().actorMessages().setProfile(bodyId, profile);
        }
        watcher.run();
    }

    /** The first tick in which it may use one of the game's actions again. */
    public long cooldownEnd(String action) {
        return state.cooldownEnds().getOrDefault(action, 0L);
    }

    public void startCooldown(String action, long tick, int ticks) {
        Map<String, Long> ends = new HashMap<>(state.cooldownEnds());
        ends.values().removeIf(end -> end <= tick);
        ends.put(action, tick + ticks);
        state = state.withCooldownEnds(ends);
    }

    /** Makes a change. One that puts the actor on another map has it leave its own. */
    public void change(ActorChange change) {
        if (gone) {
            return;
        }
        if (phase == Phase.ON_MAP && !change.applyTo(state).map().equals(state.map())) {
            leave();
        }
        switch (phase) {
            case OFF_MAP -> state = change.applyTo(state);
            case LEAVING -> pending.add(change);
            case ON_MAP -> {
                dropConfirmedChanges();
                pending.add(change);
                requireNonNull(map).submit(new SimInput.ChangeActor(bodyId, change));
            }
        }
        watcher.run();
    }

    /** Puts it on the map that its state names. {@code arrival} makes the input that adds its body there. */
    public void enter(RunningMap next, Function<ActorState, SimInput> arrival) {
        if (phase != Phase.OFF_MAP || !next.name().equals(state.map())) {
            throw new IllegalStateException(
                    name() + " is " + phase + " at " + state.map() + ", and cannot enter " + next.name());
        }
        phase = Phase.ON_MAP;
        map = next;
        confirmedChanges = 0;
        next.running().actorMessages().setProfile(bodyId, state.profile());
        next.submit(arrival.apply(state));
        watcher.run();
    }

    /** Gives an input to the simulation that has this actor. Unlike a change, it is dropped if there is none. */
    public void submit(SimInput.ForActor input) {
        if (phase == Phase.ON_MAP) {
            requireNonNull(map).submit(input);
        }
    }

    /** Asks its map to let it go, if it is on one. */
    public void leave() {
        if (phase == Phase.ON_MAP) {
            moveOn(Phase.LEAVING);
            requireNonNull(map).submit(new SimInput.Leave(bodyId));
        }
    }

    /** Takes the state in which the simulation has let it go. */
    public void left(ActorState last) {
        state = last.withUnsimulatedOf(state);
        moveOn(Phase.OFF_MAP);
    }

    /** Takes it off a map whose simulation will run no more ticks, with the changes that were still to be made there. */
    public void detach() {
        moveOn(Phase.OFF_MAP);
    }

    private void moveOn(Phase next) {
        boolean wasOnMap = phase == Phase.ON_MAP;
        state = stateAfterChanges();
        pending.clear();
        phase = next;
        watcher.run();
        if (wasOnMap) {
            whenLeaving.run();
        }
    }

    /** The body's own count is exact even if its simulation has thrown an exception half way through a tick. */
    private void dropConfirmedChanges() {
        SimActor body = body();
        if (body != null && body.changeCount() > confirmedChanges) {
            pending.subList(0, Math.toIntExact(body.changeCount() - confirmedChanges))
                    .clear();
            confirmedChanges = body.changeCount();
        }
    }
}
