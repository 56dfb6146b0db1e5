package dev.terrace.sim.internal.sight;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ChunkRange;
import dev.terrace.sim.internal.cells.LoadedCells;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.wall.WallShadows;
import dev.terrace.world.space.Point;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Caches what one observer sees. Each part is worked out on demand, and is kept until something that it depends on
 * changes.
 */
final class ObserverView {
    private final Body observer;
    private final MapState state;
    private final LoadedCells cells;
    private final Shadowcaster caster;

    private @Nullable FieldOfView field;
    private long fieldViewpoint;
    private long fieldCells;

    private @Nullable SeenCells seen;

    // These two are made with the seen cells, and are null where there are no walls.
    private @Nullable WallShadows shadows;
    private long @Nullable [] nearSight;

    private long seenViewpoint = -1;
    private long seenCells;
    private long seenLevels;

    private long lanterns;
    private long version;

    ObserverView(Body observer, MapState state, Shadowcaster caster) {
        this.observer = observer;
        this.state = state;
        this.cells = state.cells();
        this.caster = caster;
    }

    boolean isOf(Body body) {
        return observer.equals(body);
    }

    FieldOfView field() {
        FieldOfView known = field;
        return known != null && fieldViewpoint == observer.viewpointVersion() && fieldCells == cells.version()
                ? known
                : refreshField();
    }

    SeenCells seenCells() {
        checkSurroundings();
        if (seen == null) {
            int minZ = state.levels().lastOpenTo(observer, observer.z(), -1);
            seen = observer.isPlaced()
                    ? SeenCells.of(fieldBehindWalls(), cells, observer.z(), minZ, highestZ())
                    : SeenCells.NONE;
        }
        return seen;
    }

    /**
     * A counter that grows whenever anything changes that decides whether an object is seen, except the object itself.
     */
    long version() {
        checkSurroundings();
        // The game's rule decides whose lanterns count, and it may change its answer at any time.
        if ((lanterns != state.bodies().lanternsVersion() || state.game().limitsSight()) && needsLight()) {
            lanterns = state.bodies().lanternsVersion();
            version++;
        }
        return version;
    }

    /** Once {@link #seenCells} has been asked in this tick it writes nothing, so teammates may ask side by side. */
    PointsInSight pointsInSight() {
        seenCells();
        if (!observer.isPlaced()) {
            return PointsInSight.NONE;
        }
        // The seen cells are made again whenever the opacity around changes, so the field that they came from still
        // holds.
        FieldOfView current = Objects.requireNonNull(field);
        long[] open = current.clearRows().clone();
        for (int y = observer.eyeY() - 1; y <= observer.eyeY() + 1; y++) {
            for (int x = observer.eyeX() - 1; x <= observer.eyeX() + 1; x++) {
                if (CellFlags.isPassable(cells.flags(x, y, observer.z()))) {
                    open[y - current.top()] |= 1L << (x - current.left());
                }
            }
        }
        return new PointsInSight(current.left(), current.top(), open, shadows, nearSight);
    }

    /** The highest level that the observer sees into. A roof over the observer hides every level above it. */
    int highestZ() {
        int limit = state.levels().lastOpenTo(observer, observer.z(), 1);
        int z = observer.z();
        while (z < limit && !CellFlags.closesBoundary(cells.flags(observer.eyeX(), observer.eyeY(), z + 1))) {
            z++;
        }
        return z;
    }

    private FieldOfView fieldBehindWalls() {
        if (!state.walls().existOn(observer.z())) {
            shadows = null;
            nearSight = null;
            return field();
        }
        int reachSubunits = (state.settings().viewRadiusCells() + 2) * Point.SUBUNITS_PER_CELL;
        shadows = new WallShadows(state.walls().on(observer.z()), observer.eye(), reachSubunits);
        FieldOfView whole = field();
        nearSight = shadows.cellsNearSight(whole.left(), whole.top(), whole.seenRows().length);
        return whole.limitedBy(shadows, nearSight, observer.eye());
    }

    private FieldOfView refreshField() {
        if (field == null
                || fieldViewpoint != observer.viewpointVersion()
                || cells.opacityVersion(around(0, 0)) > fieldCells) {
            field = caster.cast(cells.opaque(), observer.eyeX(), observer.eyeY(), observer.z());
        }
        fieldViewpoint = observer.viewpointVersion();
        fieldCells = cells.version();
        return field;
    }

    /** It writes nothing while nothing has changed, as the views of other threads may lie in the same cache line. */
    private void checkSurroundings() {
        boolean sameEye = seenViewpoint == observer.viewpointVersion()
                && seenLevels == state.levels().version();
        if (sameEye && seenCells == cells.version()) {
            return;
        }
        if (!sameEye || cells.opticsVersion(influences()) > seenCells) {
            seen = null;
            version++;
        }
        seenViewpoint = observer.viewpointVersion();
        seenLevels = state.levels().version();
        seenCells = cells.version();
    }

    private ChunkRange influences() {
        return needsLight()
                ? around(WorldLimits.MAX_LIGHT_RADIUS_CELLS, 2 * SimLimits.MAX_DEPTH_LEVELS)
                : around(0, SimLimits.MAX_DEPTH_LEVELS);
    }

    private boolean needsLight() {
        return !observer.has(Status.DARK_SIGHT) && state.levels().isNearDark(observer.z());
    }

    private ChunkRange around(int beyondViewCells, int depthLevels) {
        int distanceCells = state.settings().viewRadiusCells() + beyondViewCells;
        int z = observer.z();
        return ChunkRange.around(observer.footprint(), distanceCells, z - depthLevels, z + depthLevels);
    }
}
