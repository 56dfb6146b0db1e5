package dev.terrace.sim.internal.sight;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.Levels;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.cells.Sited;
import dev.terrace.sim.internal.light.Lighting;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/** Decides whether an observer sees an actor, an object or a cell. */
public final class Sight {
    private final MapState state;
    private final Levels levels;
    private final Lighting lighting;
    private final Shadowcaster caster;
    private final Int2ObjectOpenHashMap<View> views = new Int2ObjectOpenHashMap<>();

    // One observer is asked about many things in a row.
    private @Nullable View recent;

    public Sight(MapState state, Lighting lighting) {
        this.state = state;
        this.levels = state.levels();
        this.lighting = lighting;
        this.caster = new Shadowcaster(state.settings().viewRadiusCells());
    }

    public boolean canSee(Body observer, Body other) {
        if (observer.equals(other)) {
            return true;
        }
        if (!observer.isPlaced() || !other.isPlaced() || !observer.perceives(other)) {
            return false;
        }
        return seesPlaceOf(observer, other) && state.game().allowsSight(observer, other);
    }

    private boolean seesPlaceOf(Body observer, Body other) {
        if (other.sizeCells() > 1) {
            return seesAny(observer, other.footprint(), other.z(), false, other.has(Status.LANTERN));
        }
        return isInLine(observer, other.x(), other.y(), other.z())
                && (other.has(Status.LANTERN) || isLit(observer, other.x(), other.y(), other.z()));
    }

    /** Spawns and triggers are the author's notes, which no actor sees. */
    public boolean canSee(Body observer, Sited sited) {
        Role role = sited.object().role();
        return observer.isPlaced()
                && sited.object().visible()
                && !(role instanceof Role.Spawn || role instanceof Role.Trigger)
                && seesAny(observer, sited.cells(), sited.z(), sited.isClosedDoor(), false);
    }

    public SeenCells seenCells(Body observer) {
        return viewOf(observer).seenCells();
    }

    public long version(Body observer) {
        return viewOf(observer).version();
    }

    public void forget(Body observer) {
        views.remove(observer.id());
        recent = null;
    }

    private boolean seesAny(Body observer, CellBox cells, int z, boolean closedDoor, boolean shining) {
        int radius = state.settings().viewRadiusCells();
        int maxX = Math.min(cells.maxX(), observer.eyeX() + radius);
        int maxY = Math.min(cells.maxY(), observer.eyeY() + radius);
        boolean asWall = closedDoor && z == observer.z();
        for (int y = Math.max(cells.minY(), observer.eyeY() - radius); y <= maxY; y++) {
            for (int x = Math.max(cells.minX(), observer.eyeX() - radius); x <= maxX; x++) {
                boolean inLine = asWall ? viewOf(observer).field().sees(x, y) : isInLine(observer, x, y, z);
                if (inLine && (shining || isLit(observer, x, y, z))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether an actor in a cell would be seen, light aside. */
    private boolean isInLine(Body observer, int x, int y, int z) {
        return viewOf(observer).field().seesClear(x, y) && (z == observer.z() || isColumnOpen(observer, x, y, z));
    }

    private boolean isColumnOpen(Body observer, int x, int y, int z) {
        if (z > observer.z() ? z > viewOf(observer).highestZ() : !levels.mayKnow(observer, z)) {
            return false;
        }
        for (int upper = Math.min(z, observer.z()) + 1; upper <= Math.max(z, observer.z()); upper++) {
            if (CellFlags.closesBoundary(state.cells().flags(x, y, upper))) {
                return false;
            }
        }
        return !state.cells().isMissing(x, y, z);
    }

    private boolean isLit(Body observer, int x, int y, int z) {
        if (!levels.isDark(z) || observer.has(Status.DARK_SIGHT)) {
            return true;
        }
        return isOpaque(x, y, z) ? isLitFromAround(observer, x, y, z) : lighting.reaches(observer, x, y, z);
    }

    /** Only light on the observer's side of a door shows it, or the door would betray a lamp in the room behind. */
    private boolean isLitFromAround(Body observer, int x, int y, int z) {
        for (Direction way : Direction.ALL) {
            int nextX = x + way.dx();
            int nextY = y + way.dy();
            if (!isOpaque(nextX, nextY, z)
                    && isInLine(observer, nextX, nextY, z)
                    && lighting.reaches(observer, nextX, nextY, z)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOpaque(int x, int y, int z) {
        return (state.cells().flags(x, y, z) & CellFlags.OPAQUE) != 0;
    }

    private View viewOf(Body observer) {
        View view = recent;
        if (view == null || !view.isOf(observer)) {
            view = views.get(observer.id());
            if (view == null || !view.isOf(observer)) {
                view = new View(observer, state, caster);
                // One who has left keeps no view, for its id may be given out again.
                if (observer.equals(state.bodies().get(observer.id()))) {
                    views.put(observer.id(), view);
                }
            }
            recent = view;
        }
        return view;
    }
}
