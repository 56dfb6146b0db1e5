package dev.terrace.sim.internal.model;

import dev.terrace.world.actor.Refusal;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.LongSet;
import org.jspecify.annotations.Nullable;

/** Something that happened in a tick. */
public sealed interface SimEvent {
    /** Asks the host for a chunk now, and for each new version of it until it is released. */
    record ChunkNeeded(ChunkPos pos) implements SimEvent {}

    record ChunkReleased(ChunkPos pos) implements SimEvent {}

    /** An actor arrived by a join, a teleport or a portal, or was sent back to where it last stood or to the spawn. */
    record Placed(int actorId) implements SimEvent {}

    /** There is nowhere for an actor to stand. It stays unplaced until it is teleported. */
    record NoPlace(int actorId) implements SimEvent {}

    /** An actor is gone, and this was its last state. */
    record Left(int actorId, ActorState state) implements SimEvent {}

    /** The answer to a command. Each command gets exactly one, after the events that it caused. */
    record Acted(int actorId, int sequence, @Nullable Refusal refusal) implements SimEvent {}

    /** An interaction has passed the rules of sight and reach, and the game may now give it its effect. */
    record Interacted(int actorId, Interaction interaction, Subject subject) implements SimEvent {}

    /** An actor fell at least one level. */
    record Fell(int actorId, int levels) implements SimEvent {}

    record LeftLevel(int actorId, int z) implements SimEvent {}

    record EnteredLevel(int actorId, int z) implements SimEvent {}

    /** An actor stepped onto a portal to another map. It stays on the portal until it is told to leave. */
    record PortalTaken(int actorId, String map, CellPos target) implements SimEvent {}

    /** The rules changed an object: a door was opened or closed. */
    record ObjectChanged(MapObject object) implements SimEvent {}

    /**
     * Walls were added, removed or moved.
     *
     * @param cellKeys the wall cells that may have changed, which is all of them if the level got another size of cell
     */
    record WallsChanged(int z, LongSet cellKeys) implements SimEvent {}

    /** The first actor stood on a plate, or the last one left it. */
    record PlateChanged(int actorId, int objectId, boolean pressed) implements SimEvent {}

    record Triggered(int actorId, int objectId, Crossing crossing) implements SimEvent {}

    /** An NPC reached its goal, or gave up. */
    record WalkEnded(int actorId, boolean arrived) implements SimEvent {}

    /** A projectile struck something, or ran out of range. Each gets exactly one. */
    record ProjectileEnded(int projectileId, Impact impact) implements SimEvent {}

    /** How an actor came onto a trigger or left it. */
    enum Crossing {
        WALK_ON,
        WALK_OFF,
        FLY_ON,
        FLY_OFF
    }
}
