package dev.terrace.world.tile;

import dev.terrace.world.WorldLimits;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What a tile type means to the rules. A cell has the traits of all its tiles together.
 *
 * @param terrain what the floor is made of, which is empty if the tile is not a floor
 * @param seal whether it closes the boundary under the cell although it is neither a floor nor opaque
 * @param lightRadiusCells how far it shines, or 0
 * @param shapes the parts of it that block. Those that stay within the cell do not count if the tile is solid.
 */
public record Traits(
        boolean floor,
        boolean solid,
        boolean opaque,
        boolean seal,
        Set<Terrain> terrain,
        int lightRadiusCells,
        Edges edges,
        List<TileShape> shapes) {
    public static final Traits NONE = new Traits(false, false, false, false, Set.of(), 0);
    public static final Traits GROUND = NONE.withFloor(Terrain.LAND);
    public static final Traits WALL = GROUND.withSolid(true).withOpaque(true);

    public Traits {
        // An EnumSet iterates in a fixed order, so equal traits are stored and sent as equal bytes.
        terrain = terrain.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(terrain));
        WorldLimits.checkRange("a light's radius", lightRadiusCells, 0, WorldLimits.MAX_LIGHT_RADIUS_CELLS);
        shapes = List.copyOf(shapes);
        WorldLimits.checkRange(
                "the number of vertices in a tile's collision shapes",
                shapes.stream().mapToLong(shape -> shape.vertices().size()).sum(),
                0,
                WorldLimits.MAX_TILE_SHAPE_VERTICES);
    }

    /** Traits that hold for the whole cell. */
    public Traits(
            boolean floor, boolean solid, boolean opaque, boolean seal, Set<Terrain> terrain, int lightRadiusCells) {
        this(floor, solid, opaque, seal, terrain, lightRadiusCells, Edges.OPEN, List.of());
    }

    public Traits withFloor(Terrain terrain) {
        return new Traits(true, solid, opaque, seal, Set.of(terrain), lightRadiusCells, edges, shapes);
    }

    public Traits withSolid(boolean solid) {
        return new Traits(floor, solid, opaque, seal, terrain, lightRadiusCells, edges, shapes);
    }

    public Traits withOpaque(boolean opaque) {
        return new Traits(floor, solid, opaque, seal, terrain, lightRadiusCells, edges, shapes);
    }

    public Traits withSeal(boolean seal) {
        return new Traits(floor, solid, opaque, seal, terrain, lightRadiusCells, edges, shapes);
    }

    public Traits withLight(int lightRadiusCells) {
        return new Traits(floor, solid, opaque, seal, terrain, lightRadiusCells, edges, shapes);
    }

    public Traits withEdges(Edges edges) {
        return new Traits(floor, solid, opaque, seal, terrain, lightRadiusCells, edges, shapes);
    }

    public Traits withShapes(List<TileShape> shapes) {
        return new Traits(floor, solid, opaque, seal, terrain, lightRadiusCells, edges, shapes);
    }
}
