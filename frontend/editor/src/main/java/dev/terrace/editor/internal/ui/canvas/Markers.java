package dev.terrace.editor.internal.ui.canvas;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.terrace.editor.internal.ink.Areas;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.Bench;
import dev.terrace.editor.internal.tool.Outlines;
import dev.terrace.editor.internal.tool.Preview;
import dev.terrace.editor.internal.tool.Roles;
import dev.terrace.editor.internal.ui.kit.Theme;
import dev.terrace.editor.internal.ui.kit.TilePictures;
import dev.terrace.editor.internal.work.Slot;
import dev.terrace.editor.internal.work.WorkingMap;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import java.util.List;
import java.util.Optional;

/** What only builders see: unsent tiles, objects' outlines, the selection, the tool's preview and each other's cursors. */
final class Markers {
    private static final int PREVIEW_TINT = 0xC0FFFFFF;
    private static final int LEAST_CELL_SIZE_FOR_TAGS = 20;
    private static final int[] BUILDER_COLOURS = {0xFFFF9ECF, Theme.GOLD, Theme.GREEN, Theme.VIOLET, 0xFFFFA45C};

    private final Editor editor;
    private final Bench bench;
    private final Sketch sketch;
    private final TilePictures pictures;

    Markers(Editor editor, Sketch sketch, TilePictures pictures) {
        this.editor = editor;
        this.sketch = sketch;
        this.pictures = pictures;
        bench = editor.bench();
    }

    /** So that paint shows at once, however far away the server is. */
    void drawPending() {
        WorkingMap map = bench.map();
        for (Slot slot : map.pendingSlots()) {
            TileStack stack = isInView(slot.pos()) ? map.at(slot) : null;
            if (stack != null && !map.received(slot).equals(Optional.of(stack))) {
                drawStack(slot.pos(), stack, Theme.WHITE);
            }
        }
    }

    void draw(boolean withObjects, boolean withPreview) {
        if (withObjects) {
            drawObjects();
        }
        CellBox selection = bench.selection();
        if (selection != null) {
            sketch.fill(selection, Theme.withAlpha(Theme.SKY, 0x30));
            sketch.outline(selection, Theme.SKY);
        }
        MapObject selected = bench.object();
        if (selected != null && editor.toolKind().worksOnObjects()) {
            drawWithHandles(selected);
        }
        bench.map().news().cursors().forEach(this::drawCursor);
        if (withPreview) {
            drawPreview(editor.preview());
        }
    }

    private void drawObjects() {
        for (MapObject object : bench.map().objectsOn(bench.z())) {
            Layer layer = bench.level().layer(object.placement().layerId());
            boolean speaksForItself =
                    object.shownTile() != null || (object.role() instanceof Role.Wall && object.visible());
            if (!speaksForItself
                    && (layer == null || bench.shows(layer))
                    && object.placement().cells().intersects(bench.view())) {
                drawOutline(object, colourOf(object.role()));
            }
        }
        CellPos start = bench.map().spawn();
        if (start != null && start.z() == bench.z()) {
            sketch.outline(Areas.between(start, start), Theme.GREEN);
            sketch.tag(Point.cornerOf(start.x() + 1, start.y() + 1), "start", Theme.GREEN);
        }
    }

    private void drawOutline(MapObject object, int argb) {
        List<Point> path = Outlines.path(object.placement());
        sketch.outline(path, argb);
        if (path.size() == 1) {
            sketch.handle(path.get(0), argb);
        }
        if (sketch.cellSize() >= LEAST_CELL_SIZE_FOR_TAGS && !(object.role() instanceof Role.Wall)) {
            CellBox cells = object.placement().cells();
            sketch.tag(
                    Point.cornerOf(cells.minX(), cells.minY()),
                    object.name().isEmpty() ? Roles.wordFor(object.role()) : object.name(),
                    argb);
        }
    }

    private void drawWithHandles(MapObject object) {
        drawOutline(object, Theme.WHITE);
        Outlines.handles(object.placement()).forEach(handle -> sketch.handle(handle, Theme.WHITE));
        if (object.role() instanceof Role.Portal portal && portal.map() == null) {
            CellPos to = portal.target();
            sketch.line(
                    object.placement().anchor().plus(Point.centreOf(0, 0)),
                    Point.centreOf(to.x(), to.y()),
                    1.5f,
                    Theme.VIOLET);
            sketch.handle(Point.centreOf(to.x(), to.y()), Theme.VIOLET);
        } else if (object.role() instanceof Role.Light light) {
            sketch.outline(object.placement().cells().grownBy(light.radiusCells()), Theme.withAlpha(Theme.GOLD, 0x90));
        }
    }

    private void drawCursor(Wire.BuildNews.Cursor cursor) {
        Wire.Address at = cursor.getAt();
        int argb = BUILDER_COLOURS[Math.floorMod(cursor.getBuilder().hashCode(), BUILDER_COLOURS.length)];
        boolean here = at.getZ() == bench.z();
        sketch.outline(
                new CellBox(at.getX(), at.getY(), at.getX(), at.getY()), here ? argb : Theme.withAlpha(argb, 0x60));
        sketch.tag(
                Point.cornerOf(at.getX(), at.getY()), cursor.getBuilder() + (here ? "" : ", level " + at.getZ()), argb);
    }

    private void drawPreview(Preview preview) {
        preview.tiles().forEach((slot, stack) -> {
            if (isInView(slot.pos())) {
                drawStack(slot.pos(), stack, PREVIEW_TINT);
            }
        });
        CellBox box = preview.box();
        if (box != null) {
            sketch.outline(box, Theme.WHITE);
            if (box.widthCells() * box.heightCells() > 1) {
                sketch.tag(
                        Point.cornerOf(box.minX(), box.minY()),
                        box.widthCells() + " × " + box.heightCells(),
                        Theme.WHITE);
            }
        }
        if (preview.object() != null) {
            drawWithHandles(preview.object());
        }
    }

    private void drawStack(CellPos cell, TileStack stack, int argb) {
        boolean drawn = false;
        for (Tile tile : stack.tiles()) {
            TileType type = bench.map().type(tile.type());
            TextureRegion region = type == null ? null : pictures.of(type);
            drawn |= region != null
                    && sketch.tile(
                            cell, tile, requireNonNull(requireNonNull(type).picture()), region, argb);
        }
        if (!drawn) {
            sketch.fill(Areas.between(cell, cell), Theme.withAlpha(stack.isEmpty() ? Theme.CANVAS : Theme.SKY, 0x60));
        }
    }

    private boolean isInView(CellPos cell) {
        return cell.z() == bench.z() && bench.view().contains(cell.x(), cell.y());
    }

    private static int colourOf(Role role) {
        if (role instanceof Role.Spawn) {
            return Theme.GREEN;
        }
        if (role instanceof Role.Portal) {
            return Theme.VIOLET;
        }
        return role instanceof Role.Light ? Theme.GOLD : role instanceof Role.Scenery ? 0xFFD0D6E2 : Theme.SKY;
    }
}
