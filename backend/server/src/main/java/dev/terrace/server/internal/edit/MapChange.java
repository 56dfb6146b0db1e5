package dev.terrace.server.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.store.internal.Write;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.internal.ThreeWayMerge;
import dev.terrace.world.internal.TileSwaps;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The whole effect of an edit, worked out before the map is touched, so that a failure leaves no half of it.
 *
 * @param definition the map's new definition, or null if that stays
 * @param affectsTraits the levels whose cells may act differently under the new definition
 * @param objects by id, with null for one that is removed
 * @param rewrite what the store is to do to a whole level, or null
 */
public record MapChange(
        @Nullable MapDefinition definition,
        IntPredicate affectsTraits,
        Map<Integer, @Nullable MapObject> objects,
        List<ChunkVersion> chunks,
        Write.@Nullable LevelRewrite rewrite) {

    /** The edit must have passed {@link EditRules}, and its chunks must be in memory. */
    static MapChange of(EditTarget map, Edit edit, boolean byBuilder) {
        MapDefinition gained = withTilesetsFor(map, edit);
        if (gained == null) {
            return of(map, map.definition(), edit, byBuilder);
        }
        MapChange change = of(map, gained, edit, byBuilder);
        return new MapChange(
                Objects.requireNonNullElse(change.definition, gained),
                change.affectsTraits,
                change.objects,
                change.chunks,
                change.rewrite);
    }

    /** A map gains a tileset of the world with the first of its tiles that is placed. Returns null if it needs none. */
    private static @Nullable MapDefinition withTilesetsFor(EditTarget map, Edit edit) {
        MapDefinition gained = null;
        for (Tile tile : EditExpander.tilesOf(edit).toList()) {
            MapDefinition now = Objects.requireNonNullElse(gained, map.definition());
            Tileset tileset = now.tiles().find(tile.type()) == null
                    ? map.storage().tilesets().holding(tile.type())
                    : null;
            if (tileset != null) {
                gained = tileset.addTo(now);
            }
        }
        return gained;
    }

    private static MapChange of(EditTarget map, MapDefinition now, Edit edit, boolean byBuilder) {
        if (edit instanceof Edit.SetCells set) {
            return ofCells(map, now, set.cells());
        } else if (edit instanceof Edit.SwapCells swap) {
            return ofCells(
                    map,
                    now,
                    swap.swaps().stream()
                            .filter(each -> isAsExpected(map, each))
                            .map(Edit.Swap::cell)
                            .toList());
        } else if (edit instanceof Edit.PutObject put) {
            return ofObject(map, now, put.object().id(), put.object(), byBuilder);
        } else if (edit instanceof Edit.RemoveObject remove) {
            return ofObject(map, now, remove.objectId(), null, byBuilder);
        } else if (edit instanceof Edit.SwapObject swap) {
            return ofObject(map, now, swap.objectId(), swap.object(), byBuilder);
        } else if (edit instanceof Edit.PutLevel put) {
            return ofDefinition(
                    now.withLevel(put.level()), z -> z == put.level().z());
        } else if (edit instanceof Edit.PutTileTypes put) {
            return ofDefinition(now.withTiles(now.tiles().with(put.types())), z -> true);
        } else if (edit instanceof Edit.SwapTiles swap) {
            return ofDefinition(now.withTiles(TileSwaps.apply(swap, now.tiles())), z -> true);
        } else if (edit instanceof Edit.SetSpawn set) {
            return ofDefinition(now.withSpawn(set.spawn()), z -> false);
        } else if (edit instanceof Edit.SetBodyCollision set) {
            return ofDefinition(now.withBodyCollision(set.on()), z -> false);
        } else if (edit instanceof Edit.SetCeiling set) {
            return ofDefinition(now.withCeiling(set.z()), z -> false);
        } else if (edit instanceof Edit.SwapSettings swap) {
            return ofDefinition(
                    new ThreeWayMerge()
                            .of(MapSettings.of(now), swap.from(), swap.to())
                            .applyTo(now),
                    z -> false);
        } else if (edit instanceof Edit.SwapLevel swap && swap.to() != null) {
            return ofLevel(map, now, swap, swap.to());
        }
        return ofRemoval(map, now, requireNonNull(EditExpander.partRemovedBy(edit)));
    }

    private static MapChange ofLevel(EditTarget map, MapDefinition now, Edit.SwapLevel swap, Level to) {
        Level from = swap.from();
        MapDefinition next = from == null
                ? now.withLinkedLevel(to)
                : now.withLevel(new ThreeWayMerge().of(requireNonNull(now.level(to.z())), from, to));
        MapPart removed = EditExpander.partRemovedBy(swap);
        return removed == null ? ofDefinition(next, z -> z == to.z()) : ofRemoval(map, next, removed);
    }

    private static MapChange ofCells(EditTarget map, MapDefinition now, List<Edit.Cell> cells) {
        List<ChunkVersion> changed = new ArrayList<>();
        TileWallChanges walls = new TileWallChanges(map, now);
        EditExpander.byChunk(cells).forEach((pos, inChunk) -> {
            ChunkVersion before = chunkAt(map, pos);
            ChunkVersion after = before.with(inChunk);
            if (after != before) {
                changed.add(after);
                walls.noteCells(pos, before.chunk(), after.chunk(), inChunk);
            }
        });
        return new MapChange(null, z -> false, walls.walls(), changed, null);
    }

    private static MapChange ofObject(
            EditTarget map, MapDefinition now, int id, @Nullable MapObject object, boolean byBuilder) {
        TileWallChanges walls = new TileWallChanges(map, now);
        walls.noteObject(map.objects().get(id), object, byBuilder);
        Map<Integer, @Nullable MapObject> objects = new LinkedHashMap<>(walls.walls());
        objects.put(id, object);
        return new MapChange(null, z -> false, objects, List.of(), null);
    }

    private static MapChange ofDefinition(MapDefinition definition, IntPredicate affectsTraits) {
        return new MapChange(definition, affectsTraits, Map.of(), List.of(), null);
    }

    private static MapChange ofRemoval(EditTarget map, MapDefinition now, MapPart part) {
        Level level = requireNonNull(now.level(part.z()));
        MapDefinition next = part.layerId() == null
                ? now.withoutLevel(part.z())
                : now.withLevel(level.withLayers(level.layers().stream()
                        .filter(layer -> !part.covers(part.z(), layer.id()))
                        .toList()));
        Map<Integer, @Nullable MapObject> removed = new LinkedHashMap<>();
        map.objects().values().stream().filter(part::covers).forEach(object -> removed.put(object.id(), null));
        return new MapChange(
                next,
                z -> z == part.z(),
                removed,
                List.of(),
                new Write.Purge(map.storage().storedName(), part.z(), part.layerId()));
    }

    private static boolean isAsExpected(EditTarget map, Edit.Swap swap) {
        CellPos pos = swap.cell().pos();
        return chunkAt(map, pos.chunk())
                .chunk()
                .get(swap.cell().layerId(), pos.indexInChunk())
                .equals(swap.expected());
    }

    private static ChunkVersion chunkAt(EditTarget map, ChunkPos pos) {
        return requireNonNull(map.chunks().get(pos.key()));
    }
}
