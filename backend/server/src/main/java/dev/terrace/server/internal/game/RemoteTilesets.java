package dev.terrace.server.internal.game;

import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.TileSwaps;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.tile.TileCatalog;
import java.util.List;

/** Takes a builder's change of a tileset to the maps that other servers of a cluster run. Tick thread only, unless a method says otherwise. */
public final class RemoteTilesets {
    private final MapHandles handles;

    RemoteTilesets(MapHandles handles) {
        this.handles = handles;
    }

    /**
     * The stored maps that have a tileset, or none on a single server. A worker calls it, and it asks the store, as the mirror may
     * lack a map that has only just gained the tileset.
     */
    public List<String> findMapsWith(String tileset, WorldStore store) {
        if (!handles.context().maps().deployment().startsMapsElsewhere()) {
            return List.of();
        }
        return store.mapNames().stream()
                .filter(map ->
                        Tileset.namesIn(store.map(map).definition().tiles()).contains(tileset))
                .toList();
    }

    /** Queues the change, in the commit of this tick, for those of the maps that do not run here. */
    public void change(List<String> maps, Edit.SwapTiles swap) {
        for (String name : maps) {
            if (handles.handleOf(name) instanceof RemoteMap map) {
                map.send(new MapRequest.ChangeTileset(swap));
            }
        }
    }

    /** Makes a change that has come from another server. */
    static void apply(Edit.SwapTiles swap, RunningMap map) {
        MapStorage storage = map.storage();
        storage.tilesets().refresh();
        TileCatalog tiles = map.definition().tiles();
        if (!TileSwaps.apply(swap, tiles).equals(tiles)) {
            swap.tiles().types().forEach(type -> type.images().forEach(storage.assets()::noteStored));
            map.edits().submitFromGame(swap);
            storage.write(Write.BuilderEdit::new);
        }
    }
}
