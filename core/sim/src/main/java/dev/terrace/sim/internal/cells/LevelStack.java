package dev.terrace.sim.internal.cells;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers questions about a map's levels, links and policies. It indexes the levels by z, so that this is quick. */
public final class LevelStack {
    private MapDefinition map;
    private int lowestZ;
    private @Nullable Level[] byZ = new Level[0];
    private long version;

    public LevelStack(MapDefinition map) {
        this.map = map;
        replace(map);
    }

    public void replace(MapDefinition changed) {
        List<Level> levels = changed.levels();
        map = changed;
        lowestZ = levels.isEmpty() ? 0 : levels.get(0).z();
        byZ = new Level[levels.isEmpty() ? 0 : levels.get(levels.size() - 1).z() - lowestZ + 1];
        for (Level level : levels) {
            byZ[level.z() - lowestZ] = level;
        }
        version++;
    }

    public MapDefinition map() {
        return map;
    }

    /** A counter that grows with each change of the map's definition. */
    public long version() {
        return version;
    }

    public @Nullable Level level(int z) {
        return z >= lowestZ && z < lowestZ + byZ.length ? byZ[z - lowestZ] : null;
    }

    public boolean exists(int z) {
        return level(z) != null;
    }

    public boolean isLinkedAbove(int lowerZ) {
        Level lower = level(lowerZ);
        Level upper = level(lowerZ + 1);
        return lower != null && upper != null && lower.linksUp() && upper.linksDown();
    }

    /** Whether a portal leads to another map. */
    public boolean isLeftBy(Role.Portal portal) {
        return portal.map() != null && !portal.map().equals(map.name());
    }

    public boolean isDark(int z) {
        Level level = level(z);
        return level != null && level.policy().ambientLight() == 0;
    }

    /** Whether this level, or any within the depth of sight, is dark. */
    public boolean isNearDark(int z) {
        for (int depth = -SimLimits.MAX_DEPTH_LEVELS; depth <= SimLimits.MAX_DEPTH_LEVELS; depth++) {
            if (isDark(z + depth)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a level exists, and is public or has admitted the actor. */
    public boolean admits(Body body, int z) {
        Level level = level(z);
        return level != null && (!level.policy().admittedOnly() || body.isAdmittedTo(z));
    }

    public boolean allowsFlight(Body body, int z) {
        Level level = level(z);
        Integer ceiling = map.ceiling();
        return level != null && !level.policy().noFlight() && (ceiling == null || z <= ceiling) && admits(body, z);
    }

    /** The farthest level that links lead to from {@code z}. The sign is 1 to go up, and -1 to go down. */
    public int lastLinked(int z, int sign) {
        int last = z;
        while (isLinkedAbove(Math.min(last, last + sign))) {
            last += sign;
        }
        return last;
    }

    /**
     * Like {@link #lastLinked}, but it stops at the depth of sight, and before a level that does not admit the actor.
     */
    public int lastOpenTo(Body body, int z, int sign) {
        return lastOpenTo(body, z, sign, SimLimits.MAX_DEPTH_LEVELS);
    }

    /** The farthest level, up or down from an actor's own, whose terrain it may be told of. */
    public int lastWithKnownTerrain(Body body, int sign) {
        return lastOpenTo(body, body.z(), sign, SimLimits.MAX_TERRAIN_DEPTH_LEVELS);
    }

    private int lastOpenTo(Body body, int z, int sign, int depthLevels) {
        int last = z;
        while (Math.abs(last - z) < depthLevels
                && isLinkedAbove(Math.min(last, last + sign))
                && admits(body, last + sign)) {
            last += sign;
        }
        return last;
    }

    /** Whether links, policies and the depth of sight let an actor learn anything about a level. */
    public boolean mayKnow(Body body, int z) {
        return admits(body, body.z())
                && (z < body.z() ? z >= lastOpenTo(body, body.z(), -1) : z <= lastOpenTo(body, body.z(), 1));
    }
}
