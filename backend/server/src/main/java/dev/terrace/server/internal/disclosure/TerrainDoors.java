package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.UnseenDoors;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.function.Consumer;

/**
 * Finds the doors that stand in the terrain which a player has been sent. Without them, a house would have a hole
 * wherever its door is out of sight.
 */
final class TerrainDoors {
    private final RunningMap map;
    private final ChunkFeed chunks;
    private final TerrainKnowledge terrain;
    private final LongSet unsearched = new LongLinkedOpenHashSet();
    private long doorEdits;
    private long objectsVersion;

    TerrainDoors(RunningMap map, ChunkFeed chunks, TerrainKnowledge terrain) {
        this.map = map;
        this.chunks = chunks;
        this.terrain = terrain;
        doorEdits = map.running().doorEdits();
    }

    /** What the player knows of this chunk's terrain may have grown. */
    void chunkSent(long key) {
        unsearched.add(key);
    }

    boolean isIdle() {
        return unsearched.isEmpty();
    }

    /** Returns whether a door has been edited since the last call, and if so searches the changed chunks in scope again. */
    boolean takeEdits(ChunkScope scope) {
        if (doorEdits == map.running().doorEdits()) {
            return false;
        }
        doorEdits = map.running().doorEdits();
        scope.forEachChunk(map.definition(), scope.radiusChunks(), key -> {
            if (map.simulation().objectsVersionOf(key) > objectsVersion && !terrain.isFogged(ChunkPos.zOf(key))) {
                unsearched.add(key);
            }
        });
        objectsVersion = map.simulation().objectsVersion();
        return true;
    }

    /** Gives each door of the chunks that wait to be searched, as {@link UnseenDoors#standInFor} makes it. */
    void search(Consumer<MapObject> action) {
        if (unsearched.isEmpty()) {
            return;
        }
        unsearched.forEach((long key) -> {
            for (MapObject object : map.simulation().objectsIn(key)) {
                MapObject door = UnseenDoors.standInFor(object, map.definition().tiles());
                if (door != null && isInKnownTerrain(door.placement())) {
                    action.accept(door);
                }
            }
        });
        unsearched.clear();
    }

    /** Whether a door has been moved or removed where no fog keeps the player from learning of edits. */
    boolean isKnownToBeGone(MapObject told) {
        Placement place = told.placement();
        MapObject now = map.simulation().object(told.id());
        return (now == null || !now.placement().equals(place))
                && UnseenDoors.standInFor(told, map.definition().tiles()) != null
                && !terrain.isFogged(place.z())
                && isInKnownTerrain(place);
    }

    private boolean isInKnownTerrain(Placement place) {
        CellBox cells = place.cells();
        return isKnown(cells.minX(), cells.minY(), place.z()) || isKnown(cells.maxX(), cells.maxY(), place.z());
    }

    private boolean isKnown(int x, int y, int z) {
        return chunks.shows(x, y, z) && !terrain.isHiddenByFog(x, y, z);
    }
}
