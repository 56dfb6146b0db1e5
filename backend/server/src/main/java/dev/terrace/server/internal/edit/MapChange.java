package dev.terrace.server.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.store.internal.Write;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.internal.CustomData;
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
 * @param authored for those of the objects whose authored version the change decides, that version or null for none. The
 *     others change only in play.
 * @param rewrite what the store is to do to a whole level, or null
 */
public record MapChange(
        @Nullable MapDefinition definition,
        IntPredicate affectsTraits,
        Map<Integer, @Nullable MapObject> objects,
        Map<Integer, @Nullable MapObject> authored,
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
                change.authored,
                change.chunks,
                change.rewrite);
    }

    /** The same change, after which one of its objects is authored otherwise than players find it. */
    MapChange withAuthored(MapObject object) {
        Map<Integer, @Nullable MapObject> next = new LinkedHashMap<>(authored);
        next.put(object.id(), object);
        return new MapChange(definition, affectsTraits, objects, next, chunks, rewrite);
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
            return ofCells(map, now, set.cells(), byBuilder);
        } else if (edit instanceof Edit.SwapCells swap) {
            return ofCells(
                    map,
                    now,
                    swap.swaps().stream()
                            .filter(each -> isAsExpected(map, each))
                            .map(Edit.Swap::cell)
                            .toList(),
                    byBuilder);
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

    private static MapChange ofCells(EditTarget map, MapDefinition now, List<Edit.Cell> cells, boolean byBuilder) {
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
        Map<Integer, @Nullable MapObject> objects = walls.walls();
        return new MapChange(null, z -> false, objects, byBuilder ? objects : Map.of(), changed, null);
    }

    private static MapChange ofObject(
            EditTarget map, MapDefinition now, int id, @Nullable MapObject object, boolean byBuilder) {
        TileWallChanges walls = new TileWallChanges(map, now);
        walls.noteObject(map.objects().get(id), object, byBuilder);
        Map<Integer, @Nullable MapObject> objects = new LinkedHashMap<>(walls.walls());
        objects.put(id, object);
        // An object that a game made stays the game's when a builder changes it, and a script's when an undo brings it
        // back.
        boolean returnsToScript = map.asAuthored(id) == null && object != null && CustomData.goesWithScript(object);
        boolean authors = byBuilder && !map.originals().isMadeByGame(id) && !returnsToScript;
        return new MapChange(null, z -> false, objects, authors ? objects : Map.of(), List.of(), null);
    }

    private static MapChange ofDefinition(MapDefinition definition, IntPredicate affectsTraits) {
        return new MapChange(definition, affectsTraits, Map.of(), Map.of(), List.of(), null);
    }

    private static MapChange ofRemoval(EditTarget map, MapDefinition now, MapPart part) {
        Level level = requireNonNull(now.level(part.z()));
        MapDefinition next = part.layerId() == null
                ? now.withoutLevel(part.z())
                : now.withLevel(level.withLayers(level.layers().stream()
                        .filter(layer -> !part.covers(part.z(), layer.id()))
                        .toList()));
        Map<Integer, @Nullable MapObject> removed = new LinkedHashMap<>();
        Map<Integer, @Nullable MapObject> unauthored = new LinkedHashMap<>();
        TileWallChanges walls = new TileWallChanges(map, map.definition());
        for (int id : map.authoredIds()) {
            MapObject inPlay = map.objects().get(id);
            boolean isOnPart = inPlay != null && part.covers(inPlay);
            // An object goes with the part that it was authored on, wherever play has taken it.
            if (part.covers(requireNonNull(map.asAuthored(id)))) {
                unauthored.put(id, null);
                walls.noteObject(isOnPart ? null : inPlay, null, false);
            } else if (isOnPart) {
                removed.put(id, null);
            }
        }
        unauthored.putAll(walls.walls());
        removed.putAll(unauthored);
        return new MapChange(
                next,
                z -> z == part.z(),
                removed,
                unauthored,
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
