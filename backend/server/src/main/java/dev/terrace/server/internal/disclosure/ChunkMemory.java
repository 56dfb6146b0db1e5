package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.chunk.PlayerLayers;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.internal.MaskedChunk;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one player knows of one chunk under fog: the cells that it saw, as they were then. Nearly all of them are still as
 * the map has them, so they are only a mask over the map's own version. Those that have changed out of sight, and floors
 * that were seen from below, are kept in a chunk of the player's own.
 */
final class ChunkMemory {
    private final Fog fog;

    /** The version of the map's chunk when the player last looked at it. */
    private ChunkVersion source;

    /** The cells that the player knows to be as in {@link #source}. */
    private CellMask current;

    /** What the player knows of all other cells. */
    private ChunkVersion older;

    /** The cells whose floors in {@link #source} the player has seen from below. */
    private CellMask currentFloors = CellMask.NONE;

    private boolean seen;

    /** Starts from what was stored, or for null from nothing. Throws a {@link TerraceException} if that is damaged. */
    ChunkMemory(ChunkPos pos, Fog fog, @Nullable PackedMemory stored) {
        this.fog = fog;
        source = ChunkVersion.of(pos, stored == null ? null : stored.source());
        current = stored == null ? CellMask.NONE : stored.mask();
        older = stored == null ? source : ChunkVersion.of(pos, stored.older());
        seen = !tiles().hasSameTilesAs(MaskedChunk.EMPTY);
    }

    ChunkPos pos() {
        return source.pos();
    }

    boolean isSeen() {
        return seen;
    }

    /** The kind of fog under which it was gathered. */
    Fog fog() {
        return fog;
    }

    MaskedChunk tiles() {
        return new MaskedChunk(source.chunk(), current, older.chunk());
    }

    /** The same without hidden layers. What stands in for those depends on each cell alone, so the mask still fits. */
    MaskedChunk tilesForPlayers(PlayerLayers layers) {
        return new MaskedChunk(forPlayers(source, layers), current, forPlayers(older, layers));
    }

    PackedMemory packed() {
        return new PackedMemory(source.packed(), current, older.packed());
    }

    /**
     * Takes in cells of the real chunk, and returns whether the player has learnt anything.
     *
     * @param floorsOnly cells of which only the tiles that close the boundary under them show
     */
    boolean see(ChunkVersion real, CellMask whole, CellMask floorsOnly, Level level, TileTypes types) {
        boolean sameSource = real.equals(source) || real.hash().equals(source.hash());
        boolean hasNewFloors = !floorsOnly.isEmpty() && !(sameSource && currentFloors.containsAll(floorsOnly));
        if (seen && sameSource && !hasNewFloors && current.containsAll(whole)) {
            return false;
        }
        MaskedChunk before = tiles();
        if (!sameSource) {
            unmaskWhatDiffersIn(real, whole);
        }
        source = real;
        current = current.with(whole);
        if (hasNewFloors) {
            seeFloors(floorsOnly.without(current).without(currentFloors), level, types);
            currentFloors = currentFloors.with(floorsOnly);
        }
        boolean learnt = !before.hasSameTilesAs(tiles());
        if (!seen) {
            seen = learnt
                    || !real.outline(new PlayerLayers(level, types))
                            .inside()
                            .within(whole)
                            .isEmpty();
            return seen;
        }
        return learnt;
    }

    /** Makes the mask fit a newer version. What has changed and is not in sight stays as it was last seen. */
    private void unmaskWhatDiffersIn(ChunkVersion next, CellMask inSight) {
        currentFloors = CellMask.NONE;
        if (current.isEmpty()) {
            return;
        }
        CellMask changed = CellMask.ofChanges(MaskedChunk.of(source.chunk()).changesTo(MaskedChunk.of(next.chunk())));
        CellMask outdated = current.within(changed).without(inSight);
        changeOlder(new MaskedChunk(source.chunk(), CellMask.NONE, older.chunk())
                .changesTo(new MaskedChunk(source.chunk(), outdated, older.chunk())));
        current = current.without(changed);
    }

    private void seeFloors(CellMask cells, Level level, TileTypes types) {
        List<CellChange> changes = new ArrayList<>();
        MaskedChunk known = new MaskedChunk(source.chunk(), CellMask.NONE, older.chunk());
        for (CellChange unknown : known.changesTo(new MaskedChunk(source.chunk(), cells, older.chunk()))) {
            Layer layer = level.layer(unknown.layerId());
            TileStack floor = undersideOf(unknown.stack(), types);
            if (layer != null
                    && !layer.solid()
                    && !floor.equals(undersideOf(older.chunk().get(layer.id(), unknown.cell()), types))) {
                changes.add(new CellChange(layer.id(), unknown.cell(), floor));
            }
        }
        changeOlder(changes);
    }

    private void changeOlder(List<CellChange> changes) {
        if (!changes.isEmpty()) {
            older = ChunkVersion.pack(pos(), older.chunk().with(changes));
        }
    }

    private static Chunk forPlayers(ChunkVersion version, PlayerLayers layers) {
        return version.chunk().isEmpty()
                ? Chunk.EMPTY
                : version.forPlayers(layers, 0, CellMask.ALL).chunk();
    }

    private static TileStack undersideOf(TileStack stack, TileTypes types) {
        return new TileStack(stack.tiles().stream()
                .filter(tile -> {
                    TileType type = types.find(tile.type());
                    return type != null && CellFlags.closesBoundary(CellFlags.of(type.traits()));
                })
                .toList());
    }
}
