package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.ink.Areas;
import dev.terrace.editor.internal.ink.Stamp;
import dev.terrace.editor.internal.work.Change;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts down an object in a cell, or a spawn, portal, plate or trigger over a box that is dragged out. */
public final class PlaceTool extends DragTool {
    private static final int USUAL_LIGHT_RADIUS_CELLS = 6;

    private final Bench bench;

    public PlaceTool(Bench bench) {
        this.bench = bench;
    }

    @Override
    void finish(CellPos from, Pointer to, boolean secondary) {
        CellPos spawn = bench.map().spawn();
        if (secondary || spawn == null) {
            return;
        }
        if (bench.placing() == Placeable.START) {
            bench.history().perform(new Change.Start(spawn, to.cell()));
        } else {
            bench.add(draft(from, to.cell()));
        }
    }

    @Override
    Preview preview(CellPos from, Pointer to, boolean secondary) {
        return Preview.of(draft(from, to.cell()));
    }

    private MapObject draft(CellPos from, CellPos to) {
        Tile tile = bench.ink(false) instanceof Stamp stamp
                ? stamp.topTiles().stream().findFirst().orElse(null)
                : null;
        CellBox box = Areas.between(from, to);
        return switch (bench.placing()) {
            case OBJECT -> upright(to, tile);
            case START -> over(Areas.between(to, to), null, new Role.Spawn());
            case SPAWN -> over(box, null, new Role.Spawn());
            case PORTAL -> over(box, null, new Role.Portal(null, usualTarget(to)));
            case LIGHT -> over(Areas.between(to, to), null, new Role.Light(USUAL_LIGHT_RADIUS_CELLS));
            case DOOR -> over(Areas.between(to, to), tile, new Role.Door(false, openTileOf(tile)));
            case PLATE -> over(box, tile, new Role.Plate());
            case TRIGGER -> over(box, null, new Role.Trigger());
        };
    }

    /** Stairs are the commonest portal. They end beside the cell above or below, where the way back can go. */
    private CellPos usualTarget(CellPos cell) {
        return cell.plus(
                0, 1, bench.map().level(cell.z() + 1) != null ? 1 : bench.map().level(cell.z() - 1) != null ? -1 : 0);
    }

    private @Nullable Tile openTileOf(@Nullable Tile closed) {
        String name = closed == null ? "" : closed.type().replaceFirst("door", "door-open");
        return closed == null || name.equals(closed.type()) || bench.map().type(name) == null
                ? null
                : Tile.of(name, closed.flips());
    }

    private MapObject over(CellBox box, @Nullable Tile tile, Role role) {
        Shape shape = new Shape.Box(Point.ZERO, Point.cornerOf((int) box.widthCells(), (int) box.heightCells()));
        return new MapObject(
                0,
                "",
                "",
                new Placement(bench.z(), bench.layer().id(), Point.cornerOf(box.minX(), box.minY()), shape, 0),
                tile,
                true,
                role,
                Map.of());
    }

    /** As large as its picture, and standing where that would if it were painted. */
    private MapObject upright(CellPos cell, @Nullable Tile tile) {
        TileType type = tile == null ? null : bench.map().type(tile.type());
        if (type == null || type.picture() == null || type.picture().fitsGrid()) {
            return over(Areas.between(cell, cell), tile, new Role.Scenery());
        }
        Frame frame = type.picture().frames().get(0);
        PixelSize grid = bench.level().grid().cell();
        long width = (long) frame.widthPx() * Point.SUBUNITS_PER_CELL / grid.widthPx();
        long height = (long) frame.heightPx() * Point.SUBUNITS_PER_CELL / grid.heightPx();
        Placement placement = new Placement(
                cell.z(),
                bench.layer().id(),
                Point.cornerOf(cell.x(), cell.y() + 1),
                new Shape.Box(new Point(0, -height), new Point(width, 0)),
                0);
        return new MapObject(0, "", "", placement, tile, true, new Role.Scenery(), Map.of());
    }
}
