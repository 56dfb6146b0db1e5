package dev.terrace.world.edit;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A change to one map. It is applied either completely or not at all. */
public sealed interface Edit {
    /** New content for one cell of one layer. */
    record Cell(CellPos pos, int layerId, TileStack stack) {}

    /** Replaces the content of cells, in order. */
    record SetCells(List<Cell> cells) implements Edit {
        public SetCells {
            WorldLimits.checkRange("the number of cells in an edit", cells.size(), 0, WorldLimits.MAX_CELLS_PER_EDIT);
            cells = List.copyOf(cells);
        }
    }

    /** Adds an object, or replaces the one with its id. */
    record PutObject(MapObject object) implements Edit {}

    record RemoveObject(int objectId) implements Edit {}

    /** Adds a level, or replaces the layers, links and policy of the one at its z. */
    record PutLevel(Level level) implements Edit {}

    /** Moves the place where new players start. */
    record SetSpawn(CellPos spawn) implements Edit {}

    /** Sets the highest level that is open to flight, or with null lifts that limit. */
    record SetCeiling(@Nullable Integer z) implements Edit {}

    /** Sets whether actors block each other. Turning it on moves apart those who overlap. */
    record SetBodyCollision(boolean on) implements Edit {}

    /** New content for a cell, which applies only if the cell still holds {@code expected}. */
    record Swap(Cell cell, TileStack expected) {}

    /** Replaces the content of each cell that held the expected stack before this edit, and leaves the others alone. */
    record SwapCells(List<Swap> swaps) implements Edit {
        public SwapCells {
            WorldLimits.checkRange("the number of cells in an edit", swaps.size(), 0, WorldLimits.MAX_CELLS_PER_EDIT);
            swaps = List.copyOf(swaps);
        }
    }

    /**
     * Adds, replaces or removes an object, but only if it still equals {@code expected}. A null {@code expected} adds
     * an object, and a null {@code object} removes one. A builder's replacement is merged instead: it changes
     * only the fields that differ from {@code expected}, and is refused only if someone else has changed one of those.
     */
    record SwapObject(
            int objectId,
            @Nullable MapObject expected,
            @Nullable MapObject object) implements Edit {
        public SwapObject {
            checkId(objectId, object);
        }
    }

    /**
     * Sets what players find of an authored object, with null for nothing, and leaves how it is authored alone. That puts an
     * object back after play, or takes back having done so. Only a builder may make this edit.
     */
    record SetInPlay(int objectId, @Nullable MapObject object) implements Edit {
        public SetInPlay {
            checkId(objectId, object);
        }
    }

    /** Adds tile types, or replaces those with their names. The world must hold their images. */
    record PutTileTypes(List<TileType> types) implements Edit {
        public PutTileTypes {
            types = List.copyOf(types);
        }
    }

    /**
     * Turns the tile types and terrain sets of {@code expected} into those of {@code tiles}. A type that only
     * {@code tiles} has is added, and one that only {@code expected} has is removed, after which a cell that names it shows
     * nothing. Whatever else the map no longer has as expected is left alone. The world must hold the images.
     */
    record SwapTiles(TileCatalog expected, TileCatalog tiles) implements Edit {
        /** The edit that takes this one back. */
        public SwapTiles reversed() {
            return new SwapTiles(tiles, expected);
        }
    }

    /** Removes a level with its tiles, its objects and the links to it. Actors on it settle elsewhere. */
    record RemoveLevel(int z) implements Edit {}

    /** Removes a layer with its tiles and objects. */
    record RemoveLayer(int z, int layerId) implements Edit {}

    /**
     * Changes a level where {@code from} and {@code to} differ, and leaves each setting alone that someone else has
     * changed. A null {@code from} adds a level, and joins it to the neighbours that it links to. A null {@code to}
     * removes the level, and a {@code to} that lacks a layer removes that, but only if it is empty and as in {@code from}.
     */
    record SwapLevel(@Nullable Level from, @Nullable Level to) implements Edit {
        public SwapLevel {
            if (from == null ? to == null : to != null && from.z() != to.z()) {
                throw new TerraceException("an edit of a level must name one level");
            }
        }

        public int z() {
            return Objects.requireNonNull(from != null ? from : to).z();
        }
    }

    /** Changes the settings in which the two differ, apart from those that someone else has changed. */
    record SwapSettings(MapSettings from, MapSettings to) implements Edit {}

    /**
     * Keeps a snapshot of the map, and removes a part of it. Only a builder may make this edit.
     *
     * @param keepAs the key that the snapshot is to have
     * @param unchangedSince if not null, the edit is refused unless the part is as in the snapshot with this key
     */
    record RemovePart(MapPart part, UUID keepAs, @Nullable UUID unchangedSince) implements Edit {}

    /** Brings back a part that the map lacks from the snapshot with this key. Only a builder may make this edit. */
    record RestorePart(MapPart part, UUID snapshot) implements Edit {}

    static Edit setCell(CellPos pos, int layerId, TileStack stack) {
        return new SetCells(List.of(new Cell(pos, layerId, stack)));
    }

    private static void checkId(int objectId, @Nullable MapObject object) {
        if (object != null && object.id() != objectId) {
            throw new TerraceException("object " + object.id() + " cannot take the place of object " + objectId);
        }
    }
}
