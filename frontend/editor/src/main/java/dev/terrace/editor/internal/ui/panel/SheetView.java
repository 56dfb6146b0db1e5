package dev.terrace.editor.internal.ui.panel;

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
import dev.terrace.editor.internal.ui.widget.ShapePainter;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sheet of tiles, from which either button picks one or drags out several. */
final class SheetView extends Widget implements Cullable {
    /** Handles picks from the sheet. Positions are its columns and rows. */
    interface Owner {
        void pick(CellBox places, boolean secondary);

        boolean isPicked(int column, int row, boolean secondary);

        void hover(int column, int row);
    }

    private final PaletteSheet sheet;
    private final float side;
    private final TileTextures pictures;
    private final Owner owner;
    private final ShapePainter painter = new ShapePainter();
    private @Nullable Rectangle shownArea;

    SheetView(PaletteSheet sheet, float side, TileTextures pictures, Owner owner) {
        this.sheet = sheet;
        this.side = side;
        this.pictures = pictures;
        this.owner = owner;
        addListener(new InputListener() {
            private CellPos start = CellPos.ORIGIN;
            private boolean secondary;

            @Override
            public boolean touchDown(InputEvent event, float x, float y, int finger, int button) {
                Widgets.dropFocus(getStage());
                start = placeAt(x, y);
                secondary = button == Buttons.RIGHT;
                touchDragged(event, x, y, finger);
                return true;
            }

            @Override
            public void touchDragged(InputEvent event, float x, float y, int finger) {
                owner.pick(CellShapes.between(start, placeAt(x, y)), secondary);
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
