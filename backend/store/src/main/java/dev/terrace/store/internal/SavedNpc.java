package dev.terrace.store.internal;

import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.tile.Terrain;
import java.util.Set;
import java.util.UUID;

/**
 * An NPC that is saved with its map.
 *
 * @param sizeCells the side of its square footprint
 * @param terrains the floors that its kind can stand on
 */
public record SavedNpc(UUID id, ActorState state, int sizeCells, Set<Terrain> terrains) {
    public SavedNpc {
        terrains = Set.copyOf(terrains);
    }

    /** The same NPC, with its place and its admissions, on a map of another name. */
    public SavedNpc on(String map) {
        return new SavedNpc(id, new ActorChange.RenameMap(state.map(), map).applyTo(state), sizeCells, terrains);
    }

    /** Another NPC that is like this one in all but its id. */
    public SavedNpc copy() {
        return new SavedNpc(UUID.randomUUID(), state, sizeCells, terrains);
    }
}
