package dev.terrace.sim.internal.sight;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.LevelStack;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.light.LightCache;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/** Decides whether an observer sees an actor, an object or a cell. */
public final class SightRules {
    private final MapState state;
    private final LevelStack levels;
    private final LightCache lighting;
    private final Shadowcaster caster;
    private final Int2ObjectOpenHashMap<ObserverView> views = new Int2ObjectOpenHashMap<>();

    public SightRules(MapState state, LightCache lighting) {
        this.state = state;
        this.levels = state.levels();
        this.lighting = lighting;
        this.caster = new Shadowcaster(state.settings().viewRadiusCells());
    }

    /**
     * The first rule of sight that fails, or null if the other actor is seen. For a large actor, the cell that passes
     * the most rules counts.
     */
    public @Nullable SightObstruction obstruction(Body observer, Body other) {
        if (observer.equals(other)) {
            return null;
        }
        if (!observer.isPlaced() || !other.isPlaced()) {
            return SightObstruction.NOT_PLACED;
        }
        SightObstruction obstruction = obstructionAt(observer, other, other.x(), other.y());
        for (int i = 1; obstruction != null && i < other.sizeCells() * other.sizeCells(); i++) {
            SightObstruction here = obstructionAt(
                    observer, other, other.x() + i % other.sizeCells(), other.y() + i / other.sizeCells());
            obstruction = here == null || here.compareTo(obstruction) > 0 ? here : obstruction;
        }
        if (obstruction != null) {
            return obstruction;
        }
        if (!observer.perceives(other)) {
            return SightObstruction.INVISIBLE;
        }
        return state.game().allowsSight(observer, other) ? null : SightObstruction.GAME_RULE;
    }

    /**
     * Whether an observer sees an object. Spawns, triggers, the places of NPCs and wall objects are for authors, and no actor sees them.
     */
    public boolean canSee(Body observer, IndexedObject indexed) {
        Role role = indexed.object().role();
        return observer.isPlaced()
                && indexed.object().visible()
                && !(role instanceof Role.Spawn
                        || role instanceof Role.Trigger
                        || role instanceof Role.Npc
                        || role instanceof Role.Wall)
                && seesAny(observer, indexed);
    }

    public PointsInSight pointsInSight(Body observer) {
        return viewOf(observer).pointsInSight();
    }

    /** Whether an observer sees what happens at a point, which may be on the face of a wall on its own level. */
    public boolean seesPlace(Body observer, Point point, int z) {
        return hasLineToPlace(observer, point, z) && isLit(observer, point, z);
    }

    /** The same, light aside. */
    public boolean hasLineToPlace(Body observer, Point point, int z) {
        int x = cellOf(point.x());
        int y = cellOf(point.y());
        if (observer.isPlaced() && z == observer.z() && isOpaque(x, y, z)) {
            return viewOf(observer).field().sees(x, y) && !isBehindWall(observer, point);
        }
        return hasLineTo(observer, point, z);
    }

    /** Whether an observer would see a small thing at a point, if that were lit. */
    public boolean hasLineTo(Body observer, Point point, int z) {
        return observer.isPlaced()
                && obstructionByCells(observer, cellOf(point.x()), cellOf(point.y()), z) == null
                && !isBehindWall(observer, point);
    }

    /** Whether an observer sees a small thing at a point, such as a projectile. */
    public boolean seesPoint(Body observer, Point point, int z) {
        return hasLineTo(observer, point, z) && isLit(observer, point, z);
    }

    /** Whether invisibility or the game's rule hides an actor from an observer, wherever the two are. */
    public boolean isConcealed(Body observer, Body other) {
        return !observer.equals(other)
                && !(observer.perceives(other) && state.game().allowsSight(observer, other));
    }

    public ActorSight actorSight(Body observer) {
        return new ActorSight(this, state, observer, viewOf(observer).field());
    }

    public SeenCells seenCells(Body observer) {
        return viewOf(observer).seenCells();
    }

    public long version(Body observer) {
        return viewOf(observer).version();
    }

    /** Makes a player's view ahead of need, so that asking what players see changes nothing that they share. */
    public void add(Body player) {
        views.put(player.id(), new ObserverView(player, state, caster));
    }

    public void forget(Body observer) {
        views.remove(observer.id());
    }

    private @Nullable SightObstruction obstructionAt(Body observer, Body other, int x, int y) {
        int z = other.z();
        SightObstruction obstruction = obstructionByCells(observer, x, y, z);
        if (obstruction == SightObstruction.TOO_FAR
                || obstruction == SightObstruction.NO_LINE
                || isPlainToSee(observer, z)) {
            return obstruction;
        }
        Point point = other.sizeCells() == 1 ? other.motion().centre() : Point.centreOf(x, y);
        if (isBehindWall(observer, point)) {
            return SightObstruction.NO_LINE;
        }
        return obstruction != null || other.has(Status.LANTERN) || isLit(observer, point, z)
                ? obstruction
                : SightObstruction.DARK;
    }

    /**
     * Whether the cells alone decide what is seen, because there are no walls and no darkness. Most maps are like that.
     */
    private boolean isPlainToSee(Body observer, int z) {
        return !state.walls().existOn(observer.z()) && !levels.isDark(z);
    }

    private boolean seesAny(Body observer, IndexedObject indexed) {
        CellBox cells = indexed.cells();
        int z = indexed.z();
        int radius = state.settings().viewRadiusCells();
        int maxX = Math.min(cells.maxX(), observer.eyeX() + radius);
        int maxY = Math.min(cells.maxY(), observer.eyeY() + radius);
        boolean asWall = indexed.isClosedDoor() && z == observer.z();
        for (int y = Math.max(cells.minY(), observer.eyeY() - radius); y <= maxY; y++) {
            for (int x = Math.max(cells.minX(), observer.eyeX() - radius); x <= maxX; x++) {
                boolean inLine =
                        asWall ? viewOf(observer).field().sees(x, y) : obstructionByCells(observer, x, y, z) == null;
                if (inLine
                        && !isBehindWall(observer, indexed.pointIn(x, y))
                        && isLit(observer, indexed.pointIn(x, y), z)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** What keeps an actor in a cell from being seen, without regard to polygon walls and light, or null. */
    private @Nullable SightObstruction obstructionByCells(Body observer, int x, int y, int z) {
        long dx = (long) x - observer.eyeX();
        long dy = (long) y - observer.eyeY();
        long radius = state.settings().viewRadiusCells();
        if (dx * dx + dy * dy > radius * radius || Math.abs(z - observer.z()) > SimLimits.MAX_DEPTH_LEVELS) {
            return SightObstruction.TOO_FAR;
        }
        if (!viewOf(observer).field().seesClear(x, y)) {
            return SightObstruction.NO_LINE;
        }
        if (z != observer.z() && !isColumnOpen(observer, x, y, z)) {
            return SightObstruction.CLOSED_COLUMN;
        }
        return z > observer.z() && z > viewOf(observer).highestZ() ? SightObstruction.UNDER_ROOF : null;
    }

    /**
     * Whether an opaque wall hides a point. The line runs between exact points, so a body that is right against a wall
     * is seen from its own side only.
     */
    private boolean isBehindWall(Body observer, Point point) {
        return state.walls().existOn(observer.z()) && state.walls().hide(observer.eye(), point, observer.z());
    }

    private boolean isColumnOpen(Body observer, int x, int y, int z) {
        if (!levels.mayKnow(observer, z)) {
            return false;
        }
        for (int upper = Math.min(z, observer.z()) + 1; upper <= Math.max(z, observer.z()); upper++) {
            if (CellFlags.closesBoundary(state.cells().flags(x, y, upper))) {
                return false;
            }
        }
        return !state.cells().isMissing(x, y, z);
    }

    private boolean isLit(Body observer, Point point, int z) {
        if (!levels.isDark(z) || observer.has(Status.DARK_SIGHT)) {
            return true;
        }
        CellPos cell = state.walls().cellOnSameSide(point, z);
        return isOpaque(cell.x(), cell.y(), z)
                ? isLitFromAround(observer, cell.x(), cell.y(), z)
                : lighting.reaches(observer, cell.x(), cell.y(), z);
    }

    /**
     * Whether an opaque cell, such as a closed door, is lit from a neighbour that the observer sees. Light from behind
     * does not count, because the door would then reveal a lamp in the room beyond.
     */
    private boolean isLitFromAround(Body observer, int x, int y, int z) {
        for (Direction way : Direction.ALL) {
            int nextX = x + way.dx();
            int nextY = y + way.dy();
            if (!isOpaque(nextX, nextY, z)
                    && obstructionByCells(observer, nextX, nextY, z) == null
                    && !isBehindWall(observer, Point.centreOf(nextX, nextY))
                    && lighting.reaches(observer, nextX, nextY, z)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOpaque(int x, int y, int z) {
        return (state.cells().flags(x, y, z) & CellFlags.OPAQUE) != 0;
    }

    private static int cellOf(long subunits) {
        return (int) Math.floorDiv(subunits, Point.SUBUNITS_PER_CELL);
    }

    private ObserverView viewOf(Body observer) {
        ObserverView view = views.get(observer.id());
        if (view == null || !view.isOf(observer)) {
            view = new ObserverView(observer, state, caster);
            // No view is kept for an actor that has left, because its id may be given out again.
            if (observer.equals(state.bodies().get(observer.id()))) {
                views.put(observer.id(), view);
            }
        }
        return view;
    }
}
