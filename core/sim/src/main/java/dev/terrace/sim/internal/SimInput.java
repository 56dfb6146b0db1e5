package dev.terrace.sim.internal;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.Shot;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/** One input to a tick of the simulation. The inputs of a tick are applied in order. */
public sealed interface SimInput {
    /** A change to the map. Consecutive changes are applied together, and actors settle only after the last of them. */
    sealed interface Change extends SimInput {}

    /** An input for an actor that has joined. It is ignored if there is no such actor, as after its {@link Leave}. */
    sealed interface ForActor extends SimInput {
        int actorId();
    }

    /** Delivers a chunk that was asked for, or a new version of one. It is ignored if the chunk is not needed. */
    record ChunkLoaded(ChunkPos pos, ChunkTraits traits) implements Change {}

    /** Replaces the map's definition. If that changes the traits of loaded chunks, send those again right after it. */
    record MapChanged(MapDefinition map) implements Change {}

    record ObjectPut(MapObject object) implements Change {}

    record ObjectRemoved(int objectId) implements Change {}

    /** Adds a player, unless its id is in use. */
    record Join(int actorId, ActorState player, String appearance) implements SimInput {}

    /** Adds an NPC, unless its id is in use. The state's position is the top-left cell of its footprint. */
    record SpawnNpc(int actorId, ActorState state, int sizeCells) implements SimInput {
        public SpawnNpc {
            WorldLimits.checkRange("an actor's size", sizeCells, 1, SimLimits.MAX_ACTOR_SIDE_CELLS);
        }
    }

    /** Tells an NPC what to do, in place of its last order. A command or a teleport cancels it. A player ignores it. */
    sealed interface Order extends ForActor {}

    /** Sends an NPC walking to a cell of its level. */
    record WalkTo(int actorId, int x, int y) implements Order {}

    /**
     * Sends an NPC to a cell of its level as one of a group. See {@link GroupOrders}.
     *
     * @param place where it should stand if it can; otherwise it takes the free place that is nearest to the cell
     */
    record Gather(int actorId, int x, int y, @Nullable Place place) implements Order {
        /** An offset from the group's goal, in cells. */
        public record Place(int dx, int dy) {}
    }

    /** Keeps an NPC within a distance of another actor. */
    record Follow(int actorId, int targetId, long distanceSubunits, boolean acrossLevels) implements Order {}

    /** Ends an NPC's order without an event. */
    record Stop(int actorId) implements Order {}

    /** Moves an actor by an offset, as far as it gets. It is ignored while the actor is not placed. */
    record Push(int actorId, Point offset) implements ForActor {}

    /** Tells of an actor's new team, which is the only part of its profile that the rules read. */
    record SetTeam(int actorId, String team) implements ForActor {}

    record Leave(int actorId) implements ForActor {}

    /** Changes an actor within its map. As with a {@link Change}, nobody settles until an input of another kind follows. */
    record ChangeActor(int actorId, ActorChange change) implements ForActor {}

    /**
     * Gives an actor a command. If the actor is not idle, one command waits its turn, and any more are refused as too
     * fast.
     */
    record Act(int actorId, int sequence, Command command) implements ForActor {}

    /** Launches a projectile, which first moves in this tick. An owner that is not on the map counts as none. */
    record Launch(int projectileId, Shot shot, @Nullable Integer ownerId) implements SimInput {}
}
