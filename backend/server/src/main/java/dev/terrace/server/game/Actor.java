package dev.terrace.server.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Status;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import java.util.Set;
import java.util.UUID;

/**
 * A player or an NPC. Changes of place, flight, admission and status apply together in the next tick, and all
 * others at once. Those to an NPC that is removed do nothing. To a player who has left, one that would be saved throws a
 * {@link TerraceException}; use {@link GameWorld#deliver} instead. Terrace implements this, and may add to it.
 */
public interface Actor {
    /**
     * What tells it from every other actor of the world, on any node of a cluster. A player has the same id at every
     * login, and no two NPCs ever have the same one.
     */
    UUID id();

    String name();

    GameMap map();

    /** The top-left cell of its footprint, or where it last was. */
    CellPos position();

    /** The exact middle of its body. */
    Point centre();

    Direction facing();

    /** How it moves now. A step counts as a movement for as long as it lasts. */
    Velocity velocity();

    /** Whether it sees another actor now, by the rules that decide what a player is sent. One that sleeps sees nobody. */
    boolean sees(Actor other);

    /** The cells a second that it has been given, or else the speed that the world's settings give it on its map. */
    double speed();

    /**
     * Sets how many steps it takes in a second, or under free movement its top speed. It takes at most one step a tick.
     * Throws a {@link TerraceException} for a speed beyond the limits in docs/limits.md.
     */
    void setSpeed(double cellsPerSecond);

    /** Gives it the world's speed again. */
    void resetSpeed();

    /** Sets the floors that it can stand on. If it stands on another, it settles. */
    void setTerrains(Set<Terrain> terrains);

    /**
     * Knocks it back by an offset in cells, in the next tick. It collides, falls and takes portals as in any move, also
     * while it is paralysed. On a grid the offset is rounded to whole cells.
     */
    void push(double dxCells, double dyCells);

    /** Turns it towards a point. */
    void face(Point towards);

    boolean isFlying();

    boolean canFly();

    boolean has(Status status);

    /** Whether it has logged out or been removed. */
    boolean isGone();

    /** Puts it at a cell of its map, or as near as it can stand. */
    void teleport(CellPos to);

    /** Lets it fly until this source is revoked. */
    void grantFlight(String source);

    /** Lets it fly for so many ticks of the world's clock, which runs on while a player is away. */
    void grantFlight(String source, int ticks);

    /** If that was its last source, it falls. */
    void revokeFlight(String source);

    /** Whether it may enter, and see into, a private level of its present map, or of the one that it was just sent to. */
    void setAdmitted(int z, boolean admitted);

    /** Turns a status on or off until it is set again. */
    void setStatus(Status status, boolean on);

    /**
     * Turns a status on for so many ticks of the world's clock, in place of any time that it had left. Its end is saved
     * with the actor, and the clock runs on while a player is away or an NPC sleeps.
     */
    void setStatusFor(Status status, int ticks);

    /** The name of its sprite. */
    String appearance();

    void setAppearance(String appearance);

    /**
     * Plays one of its sprite's animations once, from the first frame, for those who see it now. If the sprite has no
     * such animation, nothing happens.
     */
    void play(String animation);

    /** Empty for none. */
    String team();

    void setTeam(String team);

    <T> T get(DataKey<T> key);

    /** Throws a {@link TerraceException} if its data would exceed the limit in docs/limits.md. */
    <T> void set(DataKey<T> key, T value);

    /** Removes the value, so that the key reads as its fallback. */
    void clear(DataKey<?> key);

    /**
     * Puts a bar over its head, or changes the one with this name. All who see the actor learn how full it is, but not
     * the numbers.
     *
     * @param colour ARGB, or 0 for the usual one
     */
    void setBar(String name, double value, double most, int colour);

    void removeBar(String name);

    /** Shows a {@link dev.terrace.world.ui.FloatingText} over it, to those who see it now. */
    void showFloating(String text, int colour);
}
