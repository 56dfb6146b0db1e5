package dev.terrace.formats.internal.atrinik;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An object on an Atrinik map, or a further part of one. A field that it lacks is taken from its archetype. */
record AtrinikObject(ArchRecord own, ArchRecord archetype, int x, int y) {
    private static final int DOOR = 20;
    private static final int EXIT = 66;

    String text(String key) {
        return (own.has(key) ? own : archetype).text(key);
    }

    int number(String key) {
        return (own.has(key) ? own : archetype).number(key);
    }

    boolean has(String key) {
        return own.has(key) || archetype.has(key);
    }

    boolean is(String flag) {
        return number(flag) != 0;
    }

    boolean isDoor() {
        return number("type") == DOOR;
    }

    boolean isExit() {
        return number("type") == EXIT;
    }

    /** Whether this is a system object, which players never see. */
    boolean isHidden() {
        return is("sys_object");
    }

    /**
     * The traits of the object's tile. A door's tile does not block, because the door object does that and can open.
     */
    Traits traits() {
        int bits = is("is_floor") ? number("terrain_type") : 0;
        Set<Terrain> terrains = Stream.of(Terrain.values())
                .filter(terrain -> (bits & bitsOf(terrain)) != 0)
                .collect(Collectors.toSet());
        return new Traits(
                is("is_floor"),
                is("no_pass") && !isDoor(),
                is("blocksview") && !isDoor(),
                false,
                terrains,
                Math.max(0, Math.min(WorldLimits.MAX_LIGHT_RADIUS_CELLS, number("glow_radius"))));
    }

    /**
     * The bits of {@code terrain_type} that map to a terrain. There may be several, as Atrinik tells the surface from
     * the depths, and shallow water from deep.
     */
    private static int bitsOf(Terrain terrain) {
        return switch (terrain) {
            case LAND -> 1;
            case WATER -> 2 | 4 | 64;
            case FIRE -> 8 | 16;
            case CLOUD -> 32;
        };
    }
}
