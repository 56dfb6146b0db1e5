package dev.terrace.editor.internal.ui.canvas;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.session.NpcSprites;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.ObjectGeometry;
import dev.terrace.editor.internal.tool.RoleNames;
import dev.terrace.editor.internal.tool.ToolPreview;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.protocol.internal.message.BuilderCursor;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.List;
import java.util.Optional;

/**
 * Draws what only builders see: unconfirmed tiles, the outlines of objects, the selection, the tool's preview and other
 * builders' cursors.
 */
final class BuilderOverlay {
    private static final int PREVIEW_TINT = 0xC0FFFFFF;
    private static final int FIGURE_TINT = 0x90FFFFFF;
    private static final int LEAST_CELL_SIZE_FOR_TAGS = 20;
    private static final int[] BUILDER_COLOURS = {0xFFFF9ECF, Theme.GOLD, Theme.GREEN, Theme.VIOLET, 0xFFFFA45C};

    private final Editor editor;
    private final EditorState state;
    private final OverlayPainter overlay;
    private final TileTextures pictures;

    BuilderOverlay(Editor editor, OverlayPainter overlay, TileTextures pictures) {
        this.editor = editor;
        this.overlay = overlay;
        this.pictures = pictures;
        state = editor.state();
    }

    /**
     * Draws the tiles that the server has not sent back yet, so that paint shows at once however far away the server
     * is.
     */
    void drawPending() {
        WorkingMap map = state.map();
        for (LayerCell slot : map.pendingSlots()) {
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
        CellBox changed = editor.highlight().cells();
        if (changed != null) {
            overlay.fill(changed, Theme.withAlpha(Theme.GOLD, 0x30));
            overlay.outline(changed, Theme.GOLD);
        }
        CellBox selection = state.selection();
        if (selection != null) {
            overlay.fill(selection, Theme.withAlpha(Theme.SKY, 0x30));
            overlay.outline(selection, Theme.SKY);
        }
        if (editor.tools().kind().worksOnObjects()) {
            drawChosen(state.objects().selected());
        }
        state.map().news().cursors().forEach(this::drawCursor);
        if (withPreview) {
            drawPreview(editor.tools().preview());
        }
    }

    private void drawObjects() {
        state.objects()
                .shown()
                .filter(object ->
                        object.shownTile() == null && !(object.role() instanceof Role.Wall && object.visible()))
                .filter(object -> object.placement().cells().intersects(state.view()))
                .forEach(object -> drawOutline(object, colourOf(object.role())));
        CellPos start = state.map().spawn();
        if (start != null && start.z() == state.z()) {
            overlay.outline(CellShapes.between(start, start), Theme.GREEN);
            overlay.tag(Point.cornerOf(start.x() + 1, start.y() + 1), "start", Theme.GREEN);
        }
    }

    private void drawChosen(List<MapObject> objects) {
        if (objects.size() == 1) {
            drawWithHandles(objects.get(0));
        } else {
            objects.stream()
                    .filter(object -> object.placement().cells().intersects(state.view()))
                    .forEach(object -> drawOutline(object, Theme.WHITE));
        }
    }

    /** The NPC itself may have wandered off, or be asleep. */
    private void drawFigure(CellPos cell, String sprite) {
        NpcSprites.Still still = editor.sprites().find(sprite);
        TextureRegion region = still == null ? null : pictures.of(TileType.of(sprite, still.picture(), Traits.GROUND));
        if (still != null && region != null) {
            overlay.figure(cell, still.picture().frames().get(0), still.cellPx(), region, FIGURE_TINT);
        }
    }

    private void drawOutline(MapObject object, int argb) {
        if (object.role() instanceof Role.Npc npc) {
            drawFigure(object.placement().middleCell(), npc.sprite());
        }
        List<Point> path = ObjectGeometry.path(object.placement());
        overlay.outline(path, argb);
        if (path.size() == 1) {
            overlay.handle(path.get(0), argb);
        }
        if (overlay.cellSize() >= LEAST_CELL_SIZE_FOR_TAGS
                && !(object.role() instanceof Role.Wall)
                && (object.shownTile() == null || !object.name().isEmpty())) {
            CellBox cells = object.placement().cells();
            overlay.tag(
                    Point.cornerOf(cells.minX(), cells.minY()),
                    object.name().isEmpty() ? RoleNames.wordFor(object.role()) : object.name(),
                    argb);
        }
    }

    private void drawWithHandles(MapObject object) {
        drawOutline(object, Theme.WHITE);
        ObjectGeometry.handles(object.placement()).forEach(handle -> overlay.handle(handle, Theme.WHITE));
        if (object.role() instanceof Role.Portal portal && portal.map() == null) {
            CellPos to = portal.target();
            overlay.line(
                    object.placement().anchor().plus(Point.centreOf(0, 0)),
                    Point.centreOf(to.x(), to.y()),
                    1.5f,
                    Theme.VIOLET);
            overlay.handle(Point.centreOf(to.x(), to.y()), Theme.VIOLET);
        } else if (object.role() instanceof Role.Npc npc && npc.wanderCells() > 0) {
            CellPos home = object.placement().middleCell();
            overlay.outline(
                    CellShapes.between(home, home).grownBy(npc.wanderCells()), Theme.withAlpha(Theme.SKY, 0x90));
        } else if (object.role() instanceof Role.Light light) {
            overlay.outline(object.placement().cells().grownBy(light.radiusCells()), Theme.withAlpha(Theme.GOLD, 0x90));
        }
    }

    private void drawCursor(BuilderCursor cursor) {
        CellPos at = cursor.at();
        int argb = BUILDER_COLOURS[Math.floorMod(cursor.builder().hashCode(), BUILDER_COLOURS.length)];
        boolean here = at.z() == state.z();
        overlay.outline(new CellBox(at.x(), at.y(), at.x(), at.y()), here ? argb : Theme.withAlpha(argb, 0x60));
        overlay.tag(Point.cornerOf(at.x(), at.y()), cursor.builder() + (here ? "" : ", level " + at.z()), argb);
    }

    private void drawPreview(ToolPreview preview) {
        preview.tiles().forEach((slot, stack) -> {
            if (isInView(slot.pos())) {
                drawStack(slot.pos(), stack, PREVIEW_TINT);
            }
        });
        CellBox box = preview.box();
        if (box != null) {
            overlay.outline(box, Theme.WHITE);
            if (box.widthCells() * box.heightCells() > 1) {
                overlay.tag(
                        Point.cornerOf(box.minX(), box.minY()),
                        box.widthCells() + " × " + box.heightCells(),
                        Theme.WHITE);
            }
        }
        drawChosen(preview.objects());
    }

    private void drawStack(CellPos cell, TileStack stack, int argb) {
        boolean drawn = false;
        for (Tile tile : stack.tiles()) {
            TileType type = state.map().type(tile.type());
            TextureRegion region = type == null ? null : pictures.of(type);
            drawn |= region != null
                    && overlay.tile(
                            cell, tile, requireNonNull(requireNonNull(type).picture()), region, argb);
        }
        if (!drawn) {
            overlay.fill(
                    CellShapes.between(cell, cell), Theme.withAlpha(stack.isEmpty() ? Theme.CANVAS : Theme.SKY, 0x60));
        }
    }

    private boolean isInView(CellPos cell) {
        return cell.z() == state.z() && state.view().contains(cell.x(), cell.y());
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
