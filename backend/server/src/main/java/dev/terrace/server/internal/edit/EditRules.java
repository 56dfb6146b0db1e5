package dev.terrace.server.internal.edit;

import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.internal.ThreeWayMerge;
import dev.terrace.world.internal.Unicode;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.tile.TileType;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says why an edit does not fit a map, by throwing a {@link TerraceException}. */
final class EditRules {

    private final EditTarget target;
    private final MapDefinition map;
    private final FitRules fit;

    EditRules(EditTarget target) {
        this.target = target;
        map = target.definition();
        fit = new FitRules(map, type -> target.storage().tilesets().holding(type) != null);
    }

    void check(Edit edit) {
        if (target.storage().isInstance() && ListedSnapshot.isViewName(map.name())) {
            throw new TerraceException("a snapshot cannot be changed");
        }
        if (edit instanceof Edit.SetCells || edit instanceof Edit.SwapCells) {
            fit.checkCells(edit);
            return;
        }
        // A game may have left a null deep inside. That must fail now, and not whenever the map is sent or opened.
        EditCodec.checkEncodable(edit);
        MapPart removed = EditExpander.partRemovedBy(edit);
        if (removed != null) {
            checkRemoval(removed);
        }
        if (edit instanceof Edit.SwapObject swap) {
            checkSwap(swap);
        } else if (edit instanceof Edit.PutTileTypes put) {
            checkTypes(put.types());
        } else if (edit instanceof Edit.SwapTiles swap) {
            checkTypes(swap.tiles().types());
        } else if (edit instanceof Edit.SwapLevel swap) {
            checkSwap(swap);
        } else if (edit instanceof Edit.SwapSettings swap) {
            checkSwap(swap);
        } else if (edit instanceof Edit.RestorePart restore) {
            checkRestoration(restore.part());
        } else if (edit instanceof Edit.PutObject put) {
            checkObject(put.object());
        } else if (edit instanceof Edit.PutLevel put) {
            checkLevel(put.level());
        } else if (edit instanceof Edit.SetSpawn set) {
            fit.levelAt(set.spawn().z());
        } else if (edit instanceof Edit.SetCeiling set && set.z() != null) {
            fit.levelAt(set.z());
        }
    }

    static TerraceException changedByAnother(int objectId) {
        return new TerraceException("someone else has changed object " + objectId + ", and it is left as it is");
    }

    private void checkSwap(Edit.SwapObject swap) {
        if (!Objects.equals(target.objects().get(swap.objectId()), swap.expected())) {
            throw changedByAnother(swap.objectId());
        }
        if (swap.object() != null) {
            checkObject(swap.object());
        }
    }

    private void checkTypes(List<TileType> types) {
        WorldLimits.checkRange(
                "the number of tile types", map.tiles().with(types).types().size(), 0, WorldLimits.MAX_TILE_TYPES);
        Set<ContentHash> used = Stream.concat(
                        Stream.of(map.tiles()),
                        target.storage().tilesets().all().stream().map(Tileset::tiles))
                .flatMap(catalog -> catalog.types().stream())
                .flatMap(type -> type.images().stream())
                .collect(Collectors.toSet());
        for (TileType type : types) {
            if (!Unicode.isWellFormed(type.name())) {
                throw new TerraceException("a tile type's name holds half of a surrogate pair, which no chunk can");
            }
            if (!type.images().stream()
                    .allMatch(image ->
                            used.contains(image) || target.storage().assets().isUploaded(image))) {
                throw new TerraceException("tile type " + type.name() + " names an image that was not uploaded");
            }
        }
    }

    private void checkSwap(Edit.SwapLevel swap) {
        Level from = swap.from();
        Level to = swap.to();
        if (from == null && map.level(swap.z()) != null) {
            throw new TerraceException("map " + map.name() + " already has a level " + swap.z());
        } else if (to != null) {
            checkLevel(from == null ? to : new ThreeWayMerge().of(fit.levelAt(to.z()), from, to));
        } else if (!fit.levelAt(swap.z()).equals(from) || Objects.equals(map.ceiling(), swap.z())) {
            throw new TerraceException("someone else has changed level " + swap.z() + ", and it is left as it is");
        }
    }

    private void checkSwap(Edit.SwapSettings swap) {
        MapSettings now = MapSettings.of(map);
        MapSettings next = new ThreeWayMerge().of(now, swap.from(), swap.to());
        if (!next.spawn().equals(now.spawn())) {
            fit.levelAt(next.spawn().z());
        }
        if (next.ceiling() != null && !next.ceiling().equals(now.ceiling())) {
            fit.levelAt(next.ceiling());
        }
    }

    private void checkRemoval(MapPart part) {
        checkStored(part);
        if (part.layerId() != null) {
            fit.levelWith(part.z(), part.layerId());
        } else if (fit.levelAt(part.z()).z() == map.spawn().z()) {
            throw new TerraceException("players start on level " + part.z() + "; move the start first");
        }
    }

    private void checkRestoration(MapPart part) {
        checkStored(part);
        Level level = part.layerId() == null ? map.level(part.z()) : fit.levelAt(part.z());
        if (part.isIn(level)) {
            throw new TerraceException("map " + map.name() + " has another " + part.describe(level) + " by now");
        }
    }

    private void checkStored(MapPart part) {
        if (target.storage().isInstance()) {
            throw new TerraceException("level " + part.z() + " belongs to an instance, whose template has its tiles");
        }
    }

    private void checkLevel(Level level) {
        fit.checkTile(level.fill());
        Level before = map.level(level.z());
        if (before != null && !WallGrid.of(before).equals(WallGrid.of(level))) {
            WallIndex unused = WallIndex.of(level, target.objects().values());
        }
    }

    void checkObject(MapObject object) {
        fit.checkObject(target.objects().get(object.id()), object);
        if (object.role() instanceof Role.Wall) {
            Level level = fit.levelAt(object.placement().z());
            WallIndex walls = target.walls(level.z());
            WallGrid grid = WallGrid.of(level);
            (walls.grid().equals(grid) ? walls : new WallIndex(grid)).check(object);
        }
    }
}
