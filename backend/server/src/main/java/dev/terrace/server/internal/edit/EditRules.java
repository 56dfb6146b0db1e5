package dev.terrace.server.internal.edit;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.internal.ThreeWayMerge;
import dev.terrace.world.internal.Unicode;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says why an edit does not fit a map, by throwing a {@link TerraceException}. */
final class EditRules {

    private final EditTarget target;
    private final MapDefinition map;

    EditRules(EditTarget target) {
        this.target = target;
        map = target.definition();
    }

    void check(Edit edit) {
        if (target.storage().isInstance() && ListedSnapshot.isViewName(map.name())) {
            throw new TerraceException("a snapshot cannot be changed");
        }
        if (edit instanceof Edit.SetCells || edit instanceof Edit.SwapCells) {
            checkCells(edit);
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
            levelAt(set.spawn().z());
        } else if (edit instanceof Edit.SetCeiling set && set.z() != null) {
            levelAt(set.z());
        }
    }

    private void checkCells(Edit edit) {
        EditExpander.cellsOf(edit).forEach(this::checkCell);
        WorldLimits.checkRange(
                "the number of chunks in an edit", EditExpander.chunksOf(edit).size(), 0, Protocol.MAX_CHUNKS_PER_EDIT);
    }

    private void checkSwap(Edit.SwapObject swap) {
        if (!Objects.equals(target.objects().get(swap.objectId()), swap.expected())) {
            throw new TerraceException(
                    "someone else has changed object " + swap.objectId() + ", and it is left as it is");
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
            checkLevel(from == null ? to : new ThreeWayMerge().of(levelAt(to.z()), from, to));
        } else if (!levelAt(swap.z()).equals(from) || Objects.equals(map.ceiling(), swap.z())) {
            throw new TerraceException("someone else has changed level " + swap.z() + ", and it is left as it is");
        }
    }

    private void checkSwap(Edit.SwapSettings swap) {
        MapSettings now = MapSettings.of(map);
        MapSettings next = new ThreeWayMerge().of(now, swap.from(), swap.to());
        if (!next.spawn().equals(now.spawn())) {
            levelAt(next.spawn().z());
        }
        if (next.ceiling() != null && !next.ceiling().equals(now.ceiling())) {
            levelAt(next.ceiling());
        }
    }

    private void checkRemoval(MapPart part) {
        checkStored(part);
        if (part.layerId() != null) {
            levelWith(part.z(), part.layerId());
        } else if (levelAt(part.z()).z() == map.spawn().z()) {
            throw new TerraceException("players start on level " + part.z() + "; move the start first");
        }
    }

    private void checkRestoration(MapPart part) {
        checkStored(part);
        Level level = part.layerId() == null ? map.level(part.z()) : levelAt(part.z());
        if (part.isIn(level)) {
            throw new TerraceException("map " + map.name() + " has another " + part.describe(level) + " by now");
        }
    }

    private void checkStored(MapPart part) {
        if (target.storage().isInstance()) {
            throw new TerraceException("level " + part.z() + " belongs to an instance, whose template has its tiles");
        }
    }

    private void checkCell(Edit.Cell cell) {
        CellPos pos = cell.pos();
        Level level = levelWith(pos.z(), cell.layerId());
        if (level.extent() instanceof Extent.Bounded bounded && !bounded.box().contains(pos.x(), pos.y())) {
            throw new TerraceException("cell " + pos + " is outside its level");
        }
        cell.stack().tiles().forEach(this::checkTile);
    }

    private void checkLevel(Level level) {
        checkTile(level.fill());
        Level before = map.level(level.z());
        if (before != null && !WallGrid.of(before).equals(WallGrid.of(level))) {
            WallIndex unused = WallIndex.of(level, target.objects().values());
        }
    }

    void checkObject(MapObject object) {
        Level level = levelWith(object.placement().z(), object.placement().layerId());
        MapObject before = target.objects().get(object.id());
        CustomData.checkChanges(before == null ? Map.of() : before.properties(), object.properties());
        if (object.role() instanceof Role.Wall) {
            WallIndex walls = target.walls(level.z());
            WallGrid grid = WallGrid.of(level);
            (walls.grid().equals(grid) ? walls : new WallIndex(grid)).check(object);
            return;
        }
        CellBox cells = object.placement().cells();
        WorldLimits.checkRange(
                "an object's size in cells",
                cells.widthCells() * cells.heightCells(),
                1,
                WorldLimits.MAX_CELLS_PER_EDIT);
        checkTile(object.tile());
        if (object.role() instanceof Role.Door door) {
            checkTile(door.openTile());
        }
    }

    private void checkTile(@Nullable Tile tile) {
        if (tile != null
                && map.tiles().find(tile.type()) == null
                && target.storage().tilesets().holding(tile.type()) == null) {
            throw new TerraceException("map " + map.name() + " has no tile type named " + tile.type());
        }
    }

    private Level levelAt(int z) {
        Level level = map.level(z);
        if (level == null) {
            throw new TerraceException("map " + map.name() + " has no level " + z);
        }
        return level;
    }

    private Level levelWith(int z, int layerId) {
        Level level = levelAt(z);
        if (level.layer(layerId) == null) {
            throw new TerraceException("level " + z + " has no layer " + layerId);
        }
        return level;
    }
}
