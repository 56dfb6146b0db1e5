package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.object.Preset;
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
    static final int USUAL_LIGHT_RADIUS_CELLS = 6;

    private static final int USUAL_SPAWNER_COUNT = 3;
    private static final int USUAL_WANDER_CELLS = 4;
    private static final int USUAL_RESPAWN_SECONDS = 10;

    private final EditorState state;

    public PlaceTool(EditorState state) {
        this.state = state;
    }

    @Override
    void finish(CellPos from, MapPointer to, boolean secondary) {
        CellPos spawn = state.map().spawn();
        if (secondary || spawn == null) {
            return;
        }
        if (state.placing() == Placeable.DOOR) {
            new HouseTool(state, ToolKind.DOOR).finish(from, to, false);
        } else if (state.placing() == Placeable.START) {
            state.history().perform("move the start", new UndoableChange.Start(spawn, to.cell()));
        } else if (state.placing() == Placeable.TEMPLATE) {
            state.objects().paste(template(), to.cell());
        } else {
            state.add(draft(from, to.cell()));
        }
    }

    @Override
    ToolPreview preview(CellPos from, MapPointer to, boolean secondary) {
        return state.placing() == Placeable.TEMPLATE
                ? ToolPreview.of(template().at(to.cell(), state))
                : ToolPreview.of(draft(from, to.cell()));
    }

    private ObjectCopies template() {
        Preset.Template template = state.template();
        if (template == null) {
            throw new TerraceException(
                    "the world has no template; select objects, and use Objects > Save as a template");
        }
        return new ObjectCopies("", template.objects());
    }

    private MapObject draft(CellPos from, CellPos to) {
        Tile tile = state.brushes().paint(false) instanceof Stamp stamp
                ? stamp.topTiles().stream().findFirst().orElse(null)
                : null;
        CellBox box = CellShapes.between(from, to);
        return switch (state.placing()) {
            case OBJECT -> upright(to, tile);
            case START -> over(CellShapes.between(to, to), null, new Role.Spawn());
            case SPAWN -> over(box, null, new Role.Spawn());
            case PORTAL -> over(box, null, new Role.Portal(null, usualTarget(to)));
            case LIGHT -> over(CellShapes.between(to, to), null, new Role.Light(USUAL_LIGHT_RADIUS_CELLS));
            case DOOR -> over(CellShapes.between(to, to), tile, new Role.Door(false, null));
            case PLATE -> over(box, tile, new Role.Plate());
            case TRIGGER -> over(box, null, new Role.Trigger());
            case NPC -> over(CellShapes.between(to, to), null, Role.Npc.of(state.sprite()));
            case SPAWNER ->
                over(
                        CellShapes.between(to, to),
                        null,
                        new Role.Npc(
                                state.sprite(), USUAL_SPAWNER_COUNT, USUAL_WANDER_CELLS, USUAL_RESPAWN_SECONDS, false));
            case TEMPLATE -> throw new IllegalStateException("a template may be several objects");
        };
    }

    /**
     * The default target of a new portal. Most portals are stairs, so it is beside the cell above or below, which
     * leaves that cell free for the way back.
     */
    private CellPos usualTarget(CellPos cell) {
        return cell.plus(
                0, 1, state.map().level(cell.z() + 1) != null ? 1 : state.map().level(cell.z() - 1) != null ? -1 : 0);
    }

    private MapObject over(CellBox box, @Nullable Tile tile, Role role) {
        Shape shape = new Shape.Box(Point.ZERO, Point.cornerOf((int) box.widthCells(), (int) box.heightCells()));
        return new MapObject(
                0,
                "",
                "",
                new Placement(state.z(), state.layer().id(), Point.cornerOf(box.minX(), box.minY()), shape, 0),
                tile,
                true,
                role,
                Map.of());
    }

    /** An object that is as large as its picture, and stands where the tile would if it were painted in the cell. */
    private MapObject upright(CellPos cell, @Nullable Tile tile) {
        TileType type = tile == null ? null : state.map().type(tile.type());
        if (type == null || type.picture() == null || type.picture().fitsGrid()) {
            return over(CellShapes.between(cell, cell), tile, new Role.Scenery());
        }
        Frame frame = type.picture().frames().get(0);
        PixelSize grid = state.level().grid().cell();
        long width = (long) frame.widthPx() * Point.SUBUNITS_PER_CELL / grid.widthPx();
        long height = (long) frame.heightPx() * Point.SUBUNITS_PER_CELL / grid.heightPx();
        Placement placement = new Placement(
                cell.z(),
                state.layer().id(),
                Point.cornerOf(cell.x(), cell.y() + 1),
                new Shape.Box(new Point(0, -height), new Point(width, 0)),
                0);
        return new MapObject(0, "", "", placement, tile, true, new Role.Scenery(), Map.of());
    }
}
