package dev.terrace.editor.internal.building;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.edit.UndoHistory;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Flips;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Builds the parts of a house, each as one step of the history. It also follows the builder's other changes within
 * their steps, so that a wall closes behind a door that is moved, whichever tool moved it.
 */
public final class HouseBuilder {
    private final WorkingMap map;
    private final UndoHistory history;
    private final Consumer<String> notices;

    /** Whether work is under way, whose own changes need no following. */
    private boolean working;

    public HouseBuilder(WorkingMap map, UndoHistory history, Consumer<String> notices) {
        this.map = map;
        this.history = history;
        this.notices = notices;
    }

    /** Adds a room, and returns the id of the layer that holds its walls. */
    public int addRoom(CellBox box, int z, Paint wall, Tile floor) {
        return work("build a room", site -> {
            boolean floats = z > 0
                    && CellShapes.rim(box, z).stream()
                            .noneMatch(cell -> site.hasFloor(cell) || site.isWall(cell.plus(0, 0, -1)));
            new RoomBuilder(site).add(box, z, wall, floor);
            if (floats) {
                notices.accept("That room is in the air, on level " + z + ". Page Down goes towards the ground.");
            }
            new RoofBuilder(site).refit(CellShapes.box(box, z));
            new StairsBuilder(site).mendLandings(z, cell -> box.contains(cell.x(), cell.y()));
            return site.uprightLayerId(z);
        });
    }

    /** Adds a door in a gap that it cuts, and returns its id. With no tile, it is of the wall's material. */
    public int addDoor(CellPos cell, @Nullable Tile tile) {
        return work("add a door", site -> new DoorBuilder(site).add(cell, tile));
    }

    /** Adds stairs up, or down if {@code way} is -1, and returns their near end's id. With no tile, they are built-in. */
    public int addStairs(CellPos cell, int way, @Nullable Tile tile) {
        return work("add stairs", site -> new StairsBuilder(site).add(cell, way, tile));
    }

    /** Roofs the building that a cell is in, with a set such as {@code red-roof}, and returns the roof's level. */
    public int roofBuilding(CellPos cell, String set) {
        return work("add a roof", site -> new RoofBuilder(site).coverBuilding(cell, set));
    }

    /** Lays a roof over what is built in some cells of a level, and returns the roof's level. */
    public int addRoof(Collection<CellPos> area, String set) {
        return work("add a roof", site -> new RoofBuilder(site).cover(area, set));
    }

    public void removeRoof(Collection<CellPos> area) {
        run("remove a roof", site -> new RoofBuilder(site).uncover(area));
    }

    /** Adds objects that were copied with the walls around them, so that doors keep the gaps that they come with. */
    public void addWithTheirWalls(List<MapObject> copies) {
        run("paste", site -> {
            copies.forEach(copy -> site.change(null, copy));
            copies.stream().filter(HouseBuilder::isDoor).forEach(new DoorBuilder(site)::reopen);
            copies.forEach(new StairsBuilder(site)::completeCopy);
        });
    }

    /** Flips what a door has cut from its wall. Any other object is returned as it is. */
    public static MapObject withGapFlipped(MapObject object, Flips flips) {
        DoorGap gap = DoorGap.of(object);
        return gap.isEmpty()
                ? object
                : gap.flipped(flips, object.placement().cells()).storedIn(object);
    }

    /** Follows the changes of a stroke, which are on one level. */
    public void followPaint(List<Edit.Swap> changes) {
        run("paint", site -> new PaintFollower(site, changes, notices).follow());
    }

    /** Follows a change to an object. A null {@code from} or {@code to} means that there is no object. */
    public void followObject(@Nullable MapObject from, @Nullable MapObject to) {
        boolean stays = from != null && to != null && coverTheSame(from, to);
        // A door that is given another role, such as that of a portal, must still be reached through its gap.
        if (working || (stays && (isDoor(from) || !isDoor(to)))) {
            return;
        }
        run("change an object", site -> {
            if (stays) {
                new DoorBuilder(site).reopen(requireNonNull(to));
            } else if (hasGap(from) || hasGap(to)) {
                new DoorBuilder(site).follow(hasGap(from) ? from : null, hasGap(to) ? to : null);
            } else if (from != null) {
                new StairsBuilder(site).follow(from, to);
            } else if (to != null && to.role() instanceof Role.Portal) {
                new StairsBuilder(site).completeCopy(to);
            } else if (to != null && to.role() instanceof Role.Wall) {
                CellBox near = to.placement().cells().grownBy(1);
                site.passagesOn(to.placement().z()).stream()
                        .filter(door -> isDoor(door) && door.placement().cells().intersects(near))
                        .forEach(new DoorBuilder(site)::reopen);
            }
        });
    }

    /** Whether an object is an end of stairs as {@link #addStairs} makes them. */
    public static boolean isStairs(MapObject object) {
        return StairsBuilder.isEnd(object);
    }

    private static boolean coverTheSame(MapObject one, MapObject other) {
        return one.placement().z() == other.placement().z()
                && one.placement().cells().equals(other.placement().cells());
    }

    private static boolean isDoor(@Nullable MapObject object) {
        return object != null && object.role() instanceof Role.Door;
    }

    /** Whether it is a door, or was one when its gap was cut. One that has become a wall fills its gap. */
    private static boolean hasGap(@Nullable MapObject object) {
        return object != null
                && !(object.role() instanceof Role.Wall)
                && (isDoor(object) || !DoorGap.of(object).isEmpty());
    }

    private int work(String name, ToIntFunction<BuildingSite> job) {
        int[] result = new int[1];
        run(name, site -> result[0] = job.applyAsInt(site));
        return result[0];
    }

    private void run(String name, Consumer<BuildingSite> job) {
        working = true;
        try {
            history.asOneStep(name, () -> {
                BuildingSite site = new BuildingSite(map, history);
                job.accept(site);
                site.finish();
            });
        } finally {
            working = false;
        }
    }
}
