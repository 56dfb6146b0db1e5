package dev.terrace.editor.internal.ui.widget;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.scenes.scene2d.utils.Cullable;
import dev.terrace.editor.internal.manage.PaletteSheet;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sheet of tiles, from which either button picks one or drags out several. */
public final class SheetView extends Widget implements Cullable {
    /** Handles picks from the sheet. Positions are its columns and rows. */
    public interface Owner {
        /** Is told of the places that a drag spans, as it starts and whenever it moves. */
        default void pick(CellBox places, boolean secondary) {}

        /** Is told the same once, as the button is let go. */
        default void release(CellBox places) {}

        /** Is told where in a tile the mouse is while a button is held, from -1 to 1 with y downwards. */
        default void touch(TileType tile, double x, double y, boolean secondary) {}

        default boolean isPicked(int column, int row, boolean secondary) {
            return false;
        }

        default void hover(int column, int row) {}

        /** Draws over a tile, whose square is given by its lower left corner. */
        default void decorate(Batch batch, TileType tile, float left, float bottom, float side) {}
    }

    private final PaletteSheet sheet;
    private final float side;
    private final TileTextures pictures;
    private final Owner owner;
    private final ShapePainter painter = new ShapePainter();
    private @Nullable Rectangle shownArea;

    public SheetView(PaletteSheet sheet, float side, TileTextures pictures, Owner owner) {
        this.sheet = sheet;
        this.side = side;
        this.pictures = pictures;
        this.owner = owner;
        addListener(new InputListener() {
            private CellPos start = CellPos.ORIGIN;
            private boolean secondary;

            @Override
            public boolean touchDown(InputEvent event, float x, float y, int finger, int button) {
                // A dialog keeps the keyboard, so that Enter and Escape still reach it.
                getStage().setKeyboardFocus(firstAscendant(FormDialog.class));
                start = placeAt(x, y);
                secondary = button == Buttons.RIGHT;
                touchDragged(event, x, y, finger);
                return true;
            }

            @Override
            public void touchDragged(InputEvent event, float x, float y, int finger) {
                CellPos place = placeAt(x, y);
                owner.pick(CellShapes.between(start, place), secondary);
                double across = 2 * (x / side - (float) place.x()) - 1;
                double down = 2 * ((getHeight() - y) / side - (float) place.y()) - 1;
                if (Math.abs(across) <= 1 && Math.abs(down) <= 1) {
                    sheet.at(place.x(), place.y()).ifPresent(tile -> owner.touch(tile, across, down, secondary));
                }
            }

            @Override
            public void touchUp(InputEvent event, float x, float y, int finger, int button) {
                if (!event.isTouchFocusCancel()) {
                    owner.release(CellShapes.between(start, placeAt(x, y)));
                }
            }

            @Override
            public boolean mouseMoved(InputEvent event, float x, float y) {
                owner.hover(placeAt(x, y).x(), placeAt(x, y).y());
                return false;
            }
        });
    }

    @Override
    public float getPrefWidth() {
        return sheet.columns() * side;
    }

    @Override
    public float getPrefHeight() {
        return sheet.rows() * side;
    }

    @Override
    public void setCullingArea(@Nullable Rectangle area) {
        shownArea = area;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        CellBox shown = shownArea == null
                ? new CellBox(0, 0, sheet.columns(), sheet.rows())
                : CellShapes.between(
                        placeAt(shownArea.x, shownArea.y),
                        placeAt(shownArea.x + shownArea.width, shownArea.y + shownArea.height));
        List<CellPos> places = CellShapes.box(shown, 0).stream()
                .filter(place -> sheet.at(place.x(), place.y()).isPresent())
                .toList();
        // Backgrounds, tiles and frames are drawn in three passes, to avoid switching textures for each cell.
        places.forEach(
                place -> painter.box(batch, left(place) + 1, bottom(place) + 1, side - 2, side - 2, Theme.RAISED));
        batch.setColor(Color.WHITE);
        places.forEach(place -> pictures.drawFitted(
                batch, sheet.at(place.x(), place.y()).orElseThrow(), left(place) + 1, bottom(place) + 1, side - 2));
        for (CellPos place : places) {
            owner.decorate(batch, sheet.at(place.x(), place.y()).orElseThrow(), left(place), bottom(place), side);
            if (owner.isPicked(place.x(), place.y(), true)) {
                painter.frame(batch, left(place), bottom(place), side, side, 2, Theme.GOLD);
            }
            if (owner.isPicked(place.x(), place.y(), false)) {
                painter.frame(batch, left(place), bottom(place), side, side, 2, Theme.WHITE);
            }
        }
    }

    private float left(CellPos place) {
        return getX() + place.x() * side;
    }

    private float bottom(CellPos place) {
        return getTop() - (place.y() + 1) * side;
    }

    private CellPos placeAt(float x, float y) {
        return new CellPos(
                Math.max(0, Math.min(sheet.columns() - 1, (int) (x / side))),
                Math.max(0, Math.min(sheet.rows() - 1, (int) ((getHeight() - y) / side))),
                0);
    }
}
