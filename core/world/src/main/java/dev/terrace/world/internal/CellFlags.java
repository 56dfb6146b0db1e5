package dev.terrace.world.internal;

import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.Set;

/** The traits of a cell as the bits of one int, for code that must be fast. A cell outside its level has no bit set. */
public final class CellFlags {
    public static final int INSIDE = 1;
    public static final int FLOOR = 1 << 1;
    public static final int SOLID = 1 << 2;
    public static final int OPAQUE = 1 << 3;
    public static final int SEAL = 1 << 4;
    public static final int LAND = 1 << 5;
    public static final int WATER = 1 << 6;
    public static final int FIRE = 1 << 7;
    public static final int CLOUD = 1 << 8;
    public static final int TERRAINS = LAND | WATER | FIRE | CLOUD;

    private CellFlags() {}

    public static int of(Traits traits) {
        return of(traits, 0);
    }

    /** The flags of a tile that is placed with some {@link Tile#flips}, its {@link EdgeFlags} among them. */
    public static int of(Traits traits, int flips) {
        return EdgeFlags.of(traits.edges(), flips)
                | (traits.floor() ? FLOOR | of(traits.terrain()) : 0)
                | (traits.solid() ? SOLID : 0)
                | (traits.opaque() ? OPAQUE : 0)
                | (traits.seal() ? SEAL : 0);
    }

    public static int of(Set<Terrain> terrains) {
        int flags = 0;
        for (Terrain terrain : terrains) {
            flags |= switch (terrain) {
                case LAND -> LAND;
                case WATER -> WATER;
                case FIRE -> FIRE;
                case CLOUD -> CLOUD;
            };
        }
        return flags;
    }

    /** Whether the boundary under a cell is closed, so that no movement, sight or light passes through it. */
    public static boolean closesBoundary(int flags) {
        return (flags & (FLOOR | OPAQUE | SEAL)) != 0;
    }

    /** Whether a cell is inside its level and not solid. */
    public static boolean isPassable(int flags) {
        return (flags & (INSIDE | SOLID)) == INSIDE;
    }

    /** Whether a cell is passable and has a floor of nothing but the given terrain bits. */
    public static boolean isWalkable(int flags, int terrains) {
        return isPassable(flags) && (flags & FLOOR) != 0 && (flags & TERRAINS & ~terrains) == 0;
    }
}
