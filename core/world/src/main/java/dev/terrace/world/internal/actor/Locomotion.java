package dev.terrace.world.internal.actor;

import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Terrain;
import java.util.Set;

/**
 * How an actor moves, and which way it faces.
 *
 * @param speed in thousandths of a cell a second, or {@link #WORLD_SPEED}
 * @param terrains the floors that it can stand on
 */
public record Locomotion(int speed, Set<Terrain> terrains, Direction facing) {
    /** Stands for the speed that follows from the world's {@code step_ticks}. */
    public static final int WORLD_SPEED = 0;

    public static final int SPEED_UNITS_PER_CELL = 1000;

    public static final Locomotion DEFAULT = new Locomotion(WORLD_SPEED, Set.of(Terrain.LAND), Direction.S);

    public Locomotion {
        terrains = Set.copyOf(terrains);
    }

    public Locomotion withSpeed(int speed) {
        return new Locomotion(speed, terrains, facing);
    }

    public Locomotion withTerrains(Set<Terrain> terrains) {
        return new Locomotion(speed, terrains, facing);
    }

    public Locomotion withFacing(Direction facing) {
        return facing == this.facing ? this : new Locomotion(speed, terrains, facing);
    }
}
