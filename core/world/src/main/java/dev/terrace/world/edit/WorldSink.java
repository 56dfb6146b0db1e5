package dev.terrace.world.edit;

import dev.terrace.world.map.MapObject;
import org.jspecify.annotations.Nullable;

/**
 * Receives the maps of a whole game, one after the other. They take effect together or not at all. Use it from one
 * thread.
 */
public interface WorldSink {
    /**
     * Where a map comes from.
     *
     * @param file the path of its file
     * @param part what tells it from the other maps of that file, or an empty string if there are none
     */
    record MapFile(String file, String part) {}

    /** The name of the map that an earlier import of the game made of this file, or null. */
    @Nullable
    String knownName(MapFile file);

    /** Begins a map, which must be finished before the next begins. */
    MapSink addMap(MapFile file);

    /** Adds or replaces an object of a finished map, such as a portal whose target was in a later map. */
    void putObject(String map, MapObject object);

    /** Has players start on a finished map, unless the world has a map to start on already. */
    void startOn(String map);
}
