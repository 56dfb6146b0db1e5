package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.LoadedCells;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.sim.internal.path.StepGrid;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Direction;
import org.jspecify.annotations.Nullable;

/** Gives the answers of an NPC's grid of rules from a {@link StepCache}, and asks the rules only for what that lacks. */
final class CachedGrid implements StepGrid {
    /** The low bits of an entry are the {@link #openWays} of its cell. */
    private static final int WAYS = 0xFF;

    private static final int ENTERABLE = 1 << 8;
    private static final int KNOWN = 1 << 9;

    private final Body body;
    private final MapState state;
    private final NpcTerrain terrain;
    private final StepCache.Table table;

    /** Walls are measured from an NPC's exact place, so one that is off centre has steps of its own around its cell. */
    private final boolean hasOwnSteps;

    private @Nullable PathGrid rules;

    CachedGrid(Body body, MapState state, NpcTerrain terrain, StepCache.Table table) {
        this.body = body;
        this.state = state;
        this.terrain = terrain;
        this.table = table;
        hasOwnSteps = state.walls().existOn(body.z()) && !body.isCentred();
    }

    @Override
    public boolean canEnter(int x, int y) {
        int entry = entryOf(x, y);
        return entry == 0 ? rules().canEnter(x, y) : (entry & ENTERABLE) != 0;
    }

    @Override
    public boolean canMove(int x, int y, Direction way) {
        int entry = entryOf(x, y);
        return entry == 0 ? rules().canMove(x, y, way) : (entry >> way.code() & 1) != 0;
    }

    @Override
    public int openWays(int x, int y) {
        int entry = entryOf(x, y);
        return entry == 0 ? rules().openWays(x, y) : entry & WAYS;
    }

    /** It is 0 where the rules must be asked each time. */
    private int entryOf(int x, int y) {
        if (hasOwnSteps && Math.abs((long) x - body.x()) <= 1 && Math.abs((long) y - body.y()) <= 1) {
            return 0;
        }
        int entry = table.get(x, y);
        return entry != 0 ? entry : learn(x, y);
    }

    /** Nothing is kept that depends on a missing chunk, since it is by reading one that a walk asks for it. */
    private int learn(int x, int y) {
        LoadedCells cells = state.cells();
        int z = body.z();
        int far = body.sizeCells();
        if (Math.max(Math.abs((long) x), Math.abs((long) y)) > WorldLimits.MAX_COORDINATE_CELLS
                || cells.isMissing(x - 1, y - 1, z)
                || cells.isMissing(x + far, y - 1, z)
                || cells.isMissing(x - 1, y + far, z)
                || cells.isMissing(x + far, y + far, z)) {
            return 0;
        }
        int entry = KNOWN | (rules().canEnter(x, y) ? ENTERABLE : 0) | rules().openWays(x, y);
        table.put(x, y, entry);
        return entry;
    }

    private PathGrid rules() {
        if (rules == null) {
            rules = terrain.rulesFor(body);
        }
        return rules;
    }
}
