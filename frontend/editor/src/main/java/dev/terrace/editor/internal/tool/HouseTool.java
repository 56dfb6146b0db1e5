package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.building.BuildingTiles;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.paint.TerrainPaint;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds a room, a door, stairs or a roof, of what was picked in the palette where that suits, and otherwise of built-in ones. */
final class HouseTool extends DragTool {
    private final EditorState state;
    private final ToolKind part;

    HouseTool(EditorState state, ToolKind part) {
        this.state = state;
        this.part = part;
    }

    /** Whether the tool for a part of a house builds with a paint. */
    static boolean takes(ToolKind part, Paint paint) {
        Tile tile = tileOf(paint);
        boolean isOwn = tile != null && BuildingTiles.isFromTileset(tile);
        return switch (part) {
            case ROOM ->
                isOwn
                        || (tile != null && BuildingTiles.isFloor(tile))
                        || (paint instanceof TerrainPaint && paint.drawsLines());
            case DOOR -> isOwn || (tile != null && BuildingTiles.isDoor(tile));
            case STAIRS -> isOwn;
            case ROOF -> paint.roof() != null;
            default -> false;
        };
    }

    @Override
    void finish(CellPos from, MapPointer to, boolean secondary) {
        if (part == ToolKind.STAIRS) {
            int way = secondary ? -1 : 1;
            state.construction().addStairs(to.cell(), way, suitedTile());
            state.tell("The stairs lead to level " + (state.z() + way) + ", which Page " + (secondary ? "Down" : "Up")
                    + " shows.");
        } else if (part == ToolKind.ROOF) {
            roof(from, to.cell(), secondary);
        } else if (part == ToolKind.DOOR && !secondary) {
            state.selectObject(state.construction().addDoor(to.cell(), suitedTile()));
        } else if (!secondary) {
            // Windows and furniture come next, and belong on the layer of the walls.
            state.setLayerId(
                    state.construction().addRoom(CellShapes.between(from, to.cell()), state.z(), wall(), floor()));
        }
    }

    @Override
    ToolPreview preview(CellPos from, MapPointer to, boolean secondary) {
        boolean isArea = part == ToolKind.ROOM || part == ToolKind.ROOF;
        return ToolPreview.of(CellShapes.between(isArea ? from : to.cell(), to.cell()));
    }

    private void roof(CellPos from, CellPos to, boolean removes) {
        String set = picked(paint -> true).map(Paint::roof).orElse(BuildingTiles.USUAL_ROOF);
        List<CellPos> area = CellShapes.box(CellShapes.between(from, to), state.z());
        if (removes) {
            state.construction().removeRoof(area);
        } else if (from.equals(to)) {
            state.showRoof(state.construction().roofBuilding(to, set));
        } else {
            state.showRoof(state.construction().addRoof(area, set));
        }
    }

    private Paint wall() {
        return picked(paint -> isSolid(paint instanceof TerrainPaint terrain ? terrain.sample() : tileOf(paint)))
                .or(() -> state.map().news().terrainSets().stream()
                        .filter(set -> set.name().equals(BuildingTiles.USUAL_WALL))
                        .findFirst()
                        .map(set -> new TerrainPaint(set, 1)))
                .orElseThrow(() -> new TerraceException("pick a solid tile or a terrain of walls first"));
    }

    private Tile floor() {
        return picked(paint -> paint instanceof Stamp && !isSolid(tileOf(paint)))
                .map(HouseTool::tileOf)
                .or(() -> Optional.of(Tile.of(BuildingTiles.USUAL_FLOOR)))
                .filter(tile -> state.map().type(tile.type()) != null)
                .orElseThrow(() -> new TerraceException("pick a tile for the floor first"));
    }

    private Optional<Paint> picked(Predicate<Paint> suits) {
        return state.brushes().picked().use(part, paint -> takes(part, paint) && suits.test(paint));
    }

    private boolean isSolid(@Nullable Tile tile) {
        TileType type = tile == null ? null : state.map().type(tile.type());
        return type != null && type.traits().solid();
    }

    private @Nullable Tile suitedTile() {
        return picked(state.brushes().paint(false)::equals)
                .map(HouseTool::tileOf)
                .orElse(null);
    }

    private static @Nullable Tile tileOf(Paint paint) {
        return paint instanceof Stamp stamp && stamp.pieces().size() == 1
                ? stamp.topTiles().get(0)
                : null;
    }
}
