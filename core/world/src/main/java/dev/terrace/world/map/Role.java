package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import org.jspecify.annotations.Nullable;

/** What an object does in the rules. */
public sealed interface Role {
    /** It has no effect on the rules, though a game may give it a meaning. */
    record Scenery() implements Role {}

    /** A place where players start. */
    record Spawn() implements Role {}

    /**
     * A door. While it is closed, it is solid and opaque and shows the object's tile.
     *
     * @param openTile what it shows while open, or null for nothing
     * @param secret whether players are sent only its tile while it is closed, as if it were nameless scenery
     */
    record Door(boolean open, @Nullable Tile openTile, boolean secret) implements Role {
        /** A door that is not secret. */
        public Door(boolean open, @Nullable Tile openTile) {
            this(open, openTile, false);
        }

        public Door withOpen(boolean open) {
            return new Door(open, openTile, secret);
        }

        public Door withSecret(boolean secret) {
            return new Door(open, openTile, secret);
        }

        /** Whether it is secret and closed, so that players are not told that it is a door. */
        public boolean disguised() {
            return secret && !open;
        }
    }

    /**
     * Stairs or a portal, which moves whoever steps onto it to the target.
     *
     * @param map the target's map, or null for this one
     */
    record Portal(@Nullable String map, CellPos target) implements Role {}

    /** A pressure plate, which is pressed while an actor stands on it. */
    record Plate() implements Role {}

    /** Reports who walks or flies on and off it. */
    record Trigger() implements Role {}

    /**
     * A place where the server keeps NPCs. They take the object's name, and start with its properties as their data.
     *
     * @param wanderCells how far from it they go, on either axis; with 0 they stay
     * @param respawnSeconds how long one that was removed takes to come back; with 0 it does not until the map is opened again
     */
    record Npc(String sprite, int count, int wanderCells, int respawnSeconds, boolean flies) implements Role {
        public Npc {
            WorldLimits.checkName("a sprite's name", sprite);
            WorldLimits.checkRange("the number of NPCs", count, 1, WorldLimits.MAX_NPCS_PER_OBJECT);
            WorldLimits.checkRange("the cells that NPCs wander", wanderCells, 0, WorldLimits.MAX_WANDER_CELLS);
            WorldLimits.checkRange(
                    "the seconds until an NPC is back", respawnSeconds, 0, WorldLimits.MAX_RESPAWN_SECONDS);
        }

        /** One NPC that stands still. */
        public static Npc of(String sprite) {
            return new Npc(sprite, 1, 0, 0, false);
        }
    }

    /** Lights the cells around it. */
    record Light(int radiusCells) implements Role {
        public Light {
            WorldLimits.checkRange("a light's radius", radiusCells, 1, WorldLimits.MAX_LIGHT_RADIUS_CELLS);
        }
    }

    /**
     * A polygon wall, which blocks movement. If the object's shape is an open line, the wall runs along it. Any other
     * shape is filled. The wall is drawn if its object is visible.
     *
     * @param widthUnits the width of a wall that runs along a line; it has no effect on a filled shape
     */
    record Wall(int widthUnits, boolean seeThrough) implements Role {
        public Wall {
            WorldLimits.checkRange("a wall's width", widthUnits, 0, WorldLimits.MAX_WALL_WIDTH_UNITS);
        }
    }
}
