package dev.terrace.art.internal;

import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileTypes;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The cells and objects of a map that is being laid out with the built-in tiles. Use it from one thread. */
public final class MapDraft {
    public static final Layer FLOORS = Layer.of(0, "floors");
    public static final Layer DETAILS = Layer.of(1, "details");
    public static final Layer THINGS = Layer.of(2, "things").withDepth(Layer.Depth.WITH_ACTORS);

    /** The layers that each of the map's levels needs. */
    public static final List<Layer> LAYERS = List.of(FLOORS, DETAILS, THINGS);

    private record Slot(CellPos pos, int layerId) {}

    private final TileTypes types;
    private final Map<Slot, TileStack> stacks = new LinkedHashMap<>();
    private final List<MapObject> objects = new ArrayList<>();

    public MapDraft(TileTypes types) {
        this.types = types;
    }

    public List<Edit.Cell> cells() {
        return stacks.entrySet().stream()
                .map(entry -> new Edit.Cell(entry.getKey().pos(), entry.getKey().layerId(), entry.getValue()))
                .toList();
    }

    /** The objects, with ids from 1. */
    public List<MapObject> objects() {
        return List.copyOf(objects);
    }

    /** Replaces what a cell holds with a tile or one of its variants, always the same one for that cell. */
    public void put(CellPos pos, Layer layer, String type) {
        int count = 1;
        while (types.find(Autotile.variant(type, count)) != null) {
            count++;
        }
        stacks.put(new Slot(pos, layer.id()), TileStack.of(Autotile.variant(type, scatter(pos, count))));
    }

    /** Lays a tile over what a cell holds. */
    void add(CellPos pos, Layer layer, String type) {
        stacks.merge(new Slot(pos, layer.id()), TileStack.of(type), (under, over) -> under.plus(Tile.of(type)));
    }

    /** Covers some corners of a cell's floor with a material. */
    void cover(CellPos pos, String set, int cornerMask) {
        if (cornerMask == Autotile.ALL) {
            put(pos, FLOORS, set);
        } else if (cornerMask != 0) {
            add(pos, FLOORS, BuiltInTerrain.tile(set, cornerMask, 0).type());
        }
    }

    /** Lays the piece of a wall, fence or carpet that joins the cells of an area around it. */
    public void join(CellPos pos, Layer layer, String set, int edgeMask) {
        add(pos, layer, BuiltInTerrain.tile(set, edgeMask, 0).type());
    }

    void addObject(CellPos pos, Layer layer, @Nullable Tile tile, Role role) {
        objects.add(MapObject.inCell(objects.size() + 1, pos, layer.id(), tile, role));
    }

    /** A pseudo-random number from 0 to below {@code bound} that depends only on the cell's x and y. */
    private static int scatter(CellPos pos, int bound) {
        return Math.floorMod(HashCommon.murmurHash3(pos.x() * 7919 + pos.y()) >> 8, bound);
    }
}
