package dev.terrace.sim.internal;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules of sight and of valid places, slowly and obviously, from the plan's tiles alone. */
record Oracle(Stage stage, SimSettings settings) {
    private static final int DEPTH = 2;

    boolean isValid(SimActor actor) {
        return hasCellsToItself(actor) && mayBeInItsCells(actor);
    }

    private boolean hasCellsToItself(SimActor actor) {
        return stage.sim.actors().stream()
                .filter(other -> other.id() != actor.id() && other.isPlaced())
                .allMatch(other -> Collections.disjoint(cellsOf(actor), cellsOf(other)));
    }

    boolean mayBeInItsCells(SimActor actor) {
        if (!admits(actor, actor.z()) || cellsOf(actor).stream().anyMatch(this::isBlocked)) {
            return false;
        }
        MapDefinition map = stage.plan.map();
        return actor.flying()
                ? actor.canFly() && !map.level(actor.z()).policy().noFlight() && actor.z() <= map.ceiling()
                : cellsOf(actor).stream().allMatch(cell -> tile(cell).terrain().equals(Set.of(Terrain.LAND)));
    }

    boolean sees(SimActor observer, SimActor other) {
        return observer.id() == other.id()
                || (observer.isPlaced()
                        && other.isPlaced()
                        && perceives(observer, other)
                        && cellsOf(other).stream()
                                .anyMatch(cell -> isInLine(observer, cell)
                                        && (other.has(Status.LANTERN) || isLit(observer, cell))));
    }

    boolean isInLine(SimActor observer, CellPos cell) {
        CellPos eye = observer.position();
        int dx = cell.x() - eye.x();
        int dy = cell.y() - eye.y();
        if (dx * dx + dy * dy > settings.viewRadiusCells() * settings.viewRadiusCells()
                || Math.abs(cell.z() - eye.z()) > DEPTH
                || !LineOfSight.isClear((x, y) -> isOpaque(new CellPos(x, y, eye.z())), eye.x(), eye.y(), dx, dy)) {
            return false;
        }
        for (int z = Math.min(eye.z(), cell.z()) + 1; z <= Math.max(eye.z(), cell.z()); z++) {
            if (!isOpenBelow(observer, new CellPos(cell.x(), cell.y(), z))
                    || (cell.z() > eye.z() && !isOpenBelow(observer, new CellPos(eye.x(), eye.y(), z)))) {
                return false;
            }
        }
        return true;
    }

    boolean isOpaque(CellPos cell) {
        return tile(cell).opaque() || hasClosedDoor(cell);
    }

    private boolean isLit(SimActor observer, CellPos cell) {
        if (stage.plan.map().level(cell.z()).policy().ambientLight() > 0 || observer.has(Status.DARK_SIGHT)) {
            return true;
        }
        Stream<CellPos> faces = isOpaque(cell)
                ? Direction.ALL.stream().map(cell::step).filter(next -> !isOpaque(next) && isInLine(observer, next))
                : Stream.of(cell);
        return faces.anyMatch(face -> findsLight(observer, face, face.z(), 0, new HashMap<>()));
    }

    /** Walks from a cell in search of a source that is strong enough for the way so far, in half cells. */
    private boolean findsLight(SimActor observer, CellPos cell, int litZ, int spent, Map<CellPos, Integer> best) {
        if (spent > 2 * settings.lanternRadiusCells()
                || Math.abs(cell.z() - litZ) > DEPTH
                || spent >= best.getOrDefault(cell, Integer.MAX_VALUE)) {
            return false;
        }
        best.put(cell, spent);
        int radius = lightRadius(observer, cell);
        if (radius > 0 && spent <= 2 * radius) {
            return true;
        }
        if (isOpaque(cell)) {
            return false;
        }
        for (Direction way : Direction.ALL) {
            boolean shut = isOutside(cell)
                    || isOutside(cell.step(way))
                    || (way.isDiagonal()
                            && Stream.of(cell.plus(way.dx(), 0, 0), cell.plus(0, way.dy(), 0))
                                    .allMatch(side -> isOpaque(side) || isOutside(side)));
            if (!shut && findsLight(observer, cell.step(way), litZ, spent + (way.isDiagonal() ? 3 : 2), best)) {
                return true;
            }
        }
        CellPos above = cell.plus(0, 0, 1);
        return (isOpenBelow(observer, above) && findsLight(observer, above, litZ, spent + 2, best))
                || (isOpenBelow(observer, cell) && findsLight(observer, cell.plus(0, 0, -1), litZ, spent + 2, best));
    }

    private int lightRadius(SimActor observer, CellPos cell) {
        boolean lantern = stage.sim.actors().stream()
                .anyMatch(actor -> actor.isPlaced()
                        && actor.has(Status.LANTERN)
                        && perceives(observer, actor)
                        && actor.position().equals(cell));
        return Math.max(lantern ? settings.lanternRadiusCells() : 0, tile(cell).lightRadiusCells());
    }

    private static boolean perceives(SimActor observer, SimActor other) {
        return observer.id() == other.id() || !other.has(Status.INVISIBLE) || observer.has(Status.SEE_INVISIBLE);
    }

    private boolean isOpenBelow(SimActor observer, CellPos cell) {
        return stage.plan.map().isLinkedAbove(cell.z() - 1)
                && !(tile(cell).floor() || isOpaque(cell) || tile(cell).seal())
                && admits(observer, cell.z())
                && admits(observer, cell.z() - 1);
    }

    private boolean admits(SimActor actor, int z) {
        return !stage.plan.map().level(z).policy().admittedOnly()
                || stage.sim.save(actor).admissions().contains(new ActorState.Admission("main", z));
    }

    private boolean isOutside(CellPos cell) {
        return stage.plan.at(cell.x(), cell.y(), cell.z()) == null;
    }

    boolean isBlocked(CellPos cell) {
        return isOutside(cell) || tile(cell).solid() || hasClosedDoor(cell);
    }

    private boolean hasClosedDoor(CellPos cell) {
        return stage.sim.objectsIn(cell.chunk().key()).stream()
                .anyMatch(object -> object.role().equals(new Role.Door(false, null))
                        && object.placement()
                                .anchor()
                                .cell(object.placement().z())
                                .equals(cell));
    }

    private Traits tile(CellPos cell) {
        return Objects.requireNonNullElse(stage.plan.at(cell.x(), cell.y(), cell.z()), Traits.NONE);
    }

    private static List<CellPos> cellsOf(SimActor actor) {
        int size = actor.sizeCells();
        return IntStream.range(0, size * size)
                .mapToObj(i -> actor.position().plus(i % size, i / size, 0))
                .toList();
    }
}
