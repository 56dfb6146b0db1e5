package dev.terrace.server.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One map of a running world. Terrace implements this, and may add to it. */
public interface GameMap {
    String name();

    /** False only in a cluster, for a map that another copy of the game has. docs/cluster.md says what works on one. */
    boolean runsHere();

    /** False once it has been deleted or renamed, or has closed. Most other methods then throw a {@link TerraceException}. */
    boolean exists();

    boolean isInstance();

    /** The name of the map that this instance is a copy of. It is null for a stored map and for a generated instance. */
    @Nullable
    String template();

    /** Its levels, tile types and spawn, as they are now. */
    MapDefinition definition();

    /** By ascending id. Walls are objects too. */
    List<MapObject> objects();

    int objectCount();

    @Nullable
    MapObject object(int id);

    /** The first object with this name, or null. */
    default @Nullable MapObject object(String name) {
        return objects().stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** An id that no object has, and that this method has not returned before. */
    int newObjectId();

    /**
     * Changes the map. The change is sent, and stored in one commit with the rest of this tick, and the rules follow it
     * from the next tick. It applies at once, but an edit of cells may wait for a chunk to load. Throws a {@link
     * TerraceException} if it does not fit the map, but never because the disk is full or slow. If a chunk turns out
     * to be damaged later, the refusal is logged.
     */
    void edit(Edit edit);

    /** Sets custom data on the object with this id, as an edit. {@link DataKey#read} gets it from its properties. */
    <T> void set(int objectId, DataKey<T> key, T value);

    /**
     * Fades a level's ambient light to a new one, as for day and night. The level is dark for the rules of sight while
     * its light is 0. This is no edit: it lasts until the server stops, and an instance starts with its template's.
     */
    void setLight(int z, AmbientLight light, int fadeTicks);

    /**
     * What is in a cell, or null if that is not in memory, as the cells near players always are. Throws a {@link
     * TerraceException} if the map has no such level.
     */
    @Nullable
    MapCell cell(CellPos at);

    /**
     * Brings a cell into memory with the rest of its chunk, and calls back once, in a later tick. The callback gets null
     * if the chunk cannot be read, or the map or level is gone by then.
     */
    Registration load(CellPos at, Consumer<@Nullable MapCell> then);

    /** The actors of level {@code z} within a radius, nearest first, with those that sleep or were just spawned. */
    List<Actor> actorsNear(Point centre, int z, double radiusCells);

    /** The same from the middle of a cell. */
    default List<Actor> actorsNear(CellPos cell, double radiusCells) {
        return actorsNear(Point.centreOf(cell.x(), cell.y()), cell.z(), radiusCells);
    }

    /** The objects of level {@code z} within a radius, nearest first. Each is as near as the middle of its nearest cell. */
    List<MapObject> objectsNear(Point centre, int z, double radiusCells);

    /** The same from the middle of a cell. */
    default List<MapObject> objectsNear(CellPos cell, double radiusCells) {
        return objectsNear(Point.centreOf(cell.x(), cell.y()), cell.z(), radiusCells);
    }

    /** Reads data that is saved with the map. */
    <T> T get(DataKey<T> key);

    /**
     * Sets data that is committed with this tick, and follows the map through imports and renames. No client is sent it,
     * whatever the key's audience. An instance starts with a copy of its template's data, and saves none. Throws a {@link
     * TerraceException} beyond the limits in docs/limits.md.
     */
    <T> void set(DataKey<T> key, T value);

    /** Removes the value, so that the key reads as its fallback. */
    void clear(DataKey<?> key);

    /**
     * True the first time that it is asked with this name, and never again, so that a game makes what is saved only once. The
     * answer is the map's data under the key {@code once:NAME}, and so is committed with whatever else this tick does. For a map
     * that does not {@linkplain #runsHere run here} it is false in a game's start, which that map's own copy runs too, and
     * throws a {@link TerraceException} in a listener or command.
     */
    boolean once(String name);

    /**
     * Sets a timer that is saved like the map's data, in place of any with this name. It raises {@link
     * GameEvent.TimerEnded} once, after so many ticks of the world's clock.
     *
     * @param value null, or any that a {@link DataKey} can hold
     */
    void schedule(String name, int ticks, @Nullable Object value);

    /** Cancels a saved timer, if there is one. */
    void unschedule(String name);

    /** The ticks that a saved timer has left, or nothing if there is none. */
    OptionalLong ticksUntil(String name);

    /** Its players and NPCs, sleeping ones too. */
    List<Actor> actors();

    /** Adds an NPC at the cell, or as near as it can stand. It is not saved, so a game spawns it at each start. */
    Npc spawn(NpcKind kind, CellPos at);

    /**
     * Adds an NPC that is saved with the map until it is removed: its id, place, statuses and data, but not its walk. It is
     * on the map again before a game starts. Throws a {@link TerraceException} past the limit in docs/limits.md.
     */
    Npc spawnSaved(NpcKind kind, CellPos at);

    /** The first NPC with this name, or null. */
    default @Nullable Npc npc(String name) {
        return actors().stream()
                .filter(actor -> actor instanceof Npc && actor.name().equals(name))
                .map(Npc.class::cast)
                .findFirst()
                .orElse(null);
    }

    /** Keeps NPCs wandering around a place. Cancelling it removes them. */
    Registration addSpawner(Spawner spawner);

    /**
     * Sends NPCs of this map to a cell, each on its own level, to stand packed round it. Those that are gone are left out.
     * Each gets a {@link GameEvent.WalkEnded}. Throws a {@link TerraceException} if there are too many, or if one is on
     * another map.
     */
    void moveGroup(Collection<? extends Npc> npcs, int x, int y);

    /**
     * Plays all the frames of a sprite once, for those who see the place. Throws a {@link TerraceException} if the game
     * has no such sprite.
     */
    void showEffect(String sprite, Point at, int z);

    /** Plays a sound for those who see the place. Throws a {@link TerraceException} if the game has no such sound. */
    default void playSound(String sound, Point at, int z) {
        playSound(sound, at, z, 0);
    }

    /** The same, and also for those within the radius who do not see the place. They learn only roughly where it is. */
    void playSound(String sound, Point at, int z, double radiusCells);

    /**
     * Launches a projectile, which raises one {@link GameEvent.Hit}. It passes its owner, or with none the actors that it
     * starts in. Throws a {@link TerraceException} if the map has no such level, or too many projectiles.
     */
    Projectile launch(Shot shot, @Nullable Actor owner);

    /**
     * The first wall, solid cell or actor on a ray, as the last tick left them, or null if it is clear. It stops at cells
     * that are not in memory, and passes the same actors as a projectile.
     */
    @Nullable
    RayHit raycast(Ray ray, @Nullable Actor owner);

    /** The same for a ray that passes all actors. */
    @Nullable
    RayHit raycastTerrain(Ray ray, @Nullable Actor owner);
}
