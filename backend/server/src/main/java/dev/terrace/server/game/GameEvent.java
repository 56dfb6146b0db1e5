package dev.terrace.server.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.internal.ValueMapping;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/** What a game can listen for. Those that end in -ing come before the fact, and can be cancelled. More may be added. */
public sealed interface GameEvent {
    /** Someone is logging in. A listener may change how it arrives, such as where and on which team. */
    final class Joining implements GameEvent {
        private final boolean newcomer;
        private final Veto veto = new Veto();
        private SavedPlayer state;

        public Joining(SavedPlayer state, boolean newcomer) {
            this.state = state;
            this.newcomer = newcomer;
        }

        /** As it was saved. A newcomer stands on the start map's spawn. */
        public SavedPlayer state() {
            return state;
        }

        public void setState(SavedPlayer state) {
            if (!state.name().equals(this.state.name())) {
                throw new TerraceException("a player's name cannot be changed");
            }
            CustomData.checkChanges(this.state.profile().data(), state.profile().data());
            this.state = state;
        }

        public boolean isNewcomer() {
            return newcomer;
        }

        public Veto veto() {
            return veto;
        }
    }

    /** A player has logged in, and stands on a map. This comes before any other event about it. */
    record Joined(Player player) implements GameEvent {}

    /** A player is gone, or the server is stopping. Data that a listener sets on it is still saved. */
    record Left(Player player) implements GameEvent {}

    /**
     * A player asks for a grid step, or to ascend or descend. The rules have yet to judge it.
     *
     * @param towards the next cell that way, also for a take-off or a landing, which stay in place
     */
    record Moving(Player player, CellPos towards, Veto veto) implements GameEvent {}

    /** An actor is in another cell of its map than a tick ago, for whatever reason. */
    record Moved(Actor actor, CellPos from) implements GameEvent {}

    /** An actor has come onto a level: by joining, flying, falling, stairs or a teleport. */
    record EnteredLevel(Actor actor, int z) implements GameEvent {}

    /**
     * An actor is no longer on a level: it has gone to another level or map, logged out, been removed or fallen asleep.
     * One of these follows each {@link EnteredLevel}, before the next and before a player's {@link Left}. The actor's map
     * is still the one that has that level.
     */
    record LeftLevel(Actor actor, int z) implements GameEvent {}

    /** The game decides what a fall costs. */
    record Fell(Actor actor, int levels) implements GameEvent {}

    /** An actor came onto a trigger object or left it. */
    record Triggered(Actor actor, MapObject trigger, boolean entered, boolean flying) implements GameEvent {}

    /** The first actor stood on a plate, or the last one left it. */
    record PlateChanged(Actor actor, MapObject plate, boolean pressed) implements GameEvent {}

    /**
     * A player asks to act on an actor or else an object. The rules have yet to judge sight and reach. Both are null for an
     * aimed action, and for one that is used with no subject.
     */
    record Acting(
            Player player,
            ActionType action,
            @Nullable Actor actor,
            @Nullable MapObject object,
            Veto veto) implements GameEvent {}

    /**
     * A player acted on an actor or else an object, which it sees and can reach. The game gives that its effect. Both are
     * null only for an action that does not need a subject.
     */
    record Acted(
            Player player,
            ActionType action,
            @Nullable Actor actor,
            @Nullable MapObject object) implements GameEvent {}

    /**
     * A player used an aimed action. The point is within reach and in the player's line of sight: an aim at a hidden point of
     * its level has been shortened, in the same direction.
     */
    record Aimed(Player player, ActionType action, Point at, int z) implements GameEvent {}

    /** A projectile struck something, or ran out of range. */
    record Hit(Projectile projectile, RayHit hit) implements GameEvent {}

    /** A player says something, which is untrusted text. */
    record Chatting(Player player, String text, boolean teamOnly, Veto veto) implements GameEvent {}

    /** An NPC reached its goal, or gave up. */
    record WalkEnded(Npc npc, boolean arrived) implements GameEvent {}

    /**
     * A value from {@link GameWorld#deliver} has reached its player. It is used up in the same commit as all that the
     * listeners do, and waits while the game has no listener of this very type. If one throws or cancels it, it is set
     * aside until an admin types {@code /redeliver}.
     */
    record Delivering(Player player, Property value, Veto veto) implements GameEvent {
        /** Throws a {@link TerraceException} if the value does not fit the type. */
        public <T> T valueAs(Class<T> type) {
            return ValueMapping.read(value, type, "the delivery");
        }
    }

    /**
     * A timer from {@link GameMap#schedule} has ended. It is removed in the same commit as all that the listeners do, and
     * waits while the game has no listener of this very type.
     */
    record TimerEnded(GameMap map, String name, @Nullable Property value) implements GameEvent {
        /** Throws a {@link TerraceException} if the timer has no value, or one that does not fit the type. */
        public <T> T valueAs(Class<T> type) {
            if (value == null) {
                throw new TerraceException("timer " + name + " has no value");
            }
            return ValueMapping.read(value, type, "the value of timer " + name);
        }
    }

    /** A spawner has made an NPC, which the game may now set up. It is fired before any player sees the NPC. */
    record Spawned(Npc npc, Spawner spawner) implements GameEvent {}

    /** A map was imported, or imported again, while the server ran. Its objects may have other ids now. */
    record MapImported(GameMap map) implements GameEvent {}

    /** An instance has opened on this server, a tick ago. In a cluster, this is where its own copy of the game sets it up. */
    record InstanceOpened(GameMap instance) implements GameEvent {}

    /** An instance has closed, and its players are on the start map. It is not raised when the server stops. */
    record InstanceClosed(GameMap instance) implements GameEvent {}

    /**
     * In a cluster, another map has refused an edit that this copy of the game sent it, mostly since the same field of the object
     * had changed meanwhile. An edit of an object comes as an {@link Edit.SwapObject}, with what was read and what was wanted.
     */
    record EditRefused(GameMap map, Edit edit, String reason) implements GameEvent {}

    /** The last event, after every player has left: the time to let go of what the game holds. Edits of objects are still saved. */
    record Stopping() implements GameEvent {}
}
