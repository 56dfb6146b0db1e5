package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import org.jspecify.annotations.Nullable;

/** What an object does in the rules. */
public sealed interface Role {
    /** Nothing, though a game may give it a meaning. */
    record Scenery() implements Role {}

    /** A place where players start. */
    record Spawn() implements Role {}

    /**
     * Solid and opaque while closed, when it shows the object's tile.
     *
     * @param openTile what it shows while open, or null for nothing
     */
    record Door(boolean open, @Nullable Tile openTile) implements Role {}

    /**
     * Stairs or a portal: sends on whoever steps onto it.
     *
     * @param map the target's map, or null for this one
     */
    record Portal(@Nullable String map, CellPos target) implements Role {}

    /** Pressed while an actor stands on it. */
    record Plate() implements Role {}

    /** Reports who walks or flies on and off it. */
    record Trigger() implements Role {}

    /** Lights the cells around it. */
    record Light(int radiusCells) implements Role {
        public Light {
            WorldLimits.checkRange("a light's radius", radiusCells, 1, WorldLimits.MAX_LIGHT_RADIUS_CELLS);
        }
    }

    /**
     * A polygon wall, which blocks movement. A shape that is an open line is its spine; any other shape is filled.
     * It is drawn if its object is visible.
     *
     * @param widthUnits of a spine, and of no effect on a filled shape
     */
    record Wall(int widthUnits, boolean seeThrough) implements Role {
        public Wall {
            WorldLimits.checkRange("a wall's width", widthUnits, 0, WorldLimits.MAX_WALL_WIDTH_UNITS);
        }
    }
}
