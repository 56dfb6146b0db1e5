package dev.terrace.store.internal;

import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import java.util.UUID;

/**
 * An NPC that is saved with its map.
 *
 * @param sizeCells the side of its square footprint
 */
public record SavedNpc(UUID id, ActorState state, int sizeCells) {
    /** The same NPC, with its place and its admissions, on a map of another name. */
    public SavedNpc on(String map) {
        return new SavedNpc(id, new ActorChange.RenameMap(state.map(), map).applyTo(state), sizeCells);
    }

    /** Another NPC that is like this one in all but its id. */
    public SavedNpc copy() {
        return new SavedNpc(UUID.randomUUID(), state, sizeCells);
    }
}
