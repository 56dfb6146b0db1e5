package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.scenes.scene2d.utils.Cullable;
import dev.terrace.editor.internal.ink.Areas;
import dev.terrace.editor.internal.manage.Sheet;
import dev.terrace.editor.internal.ui.kit.Painter;
import dev.terrace.editor.internal.ui.kit.Theme;
import dev.terrace.editor.internal.ui.kit.TilePictures;
import dev.terrace.editor.internal.ui.kit.Widgets;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sheet of tiles, from which either button picks one or drags out several. */
final class SheetView extends Widget implements Cullable {
    /** What the sheet is for. Places are its columns and rows. */
    interface Owner {
        void pick(CellBox places, boolean secondary);

        boolean isPicked(int column, int row, boolean secondary);

        void hover(int column, int row);
    }

    private final Sheet sheet;
    private final float side;
    private final TilePictures pictures;
    private final Owner owner;
    private final Painter painter = new Painter();
    private @Nullable Rectangle shownArea;

    SheetView(Sheet sheet, float side, TilePictures pictures, Owner owner) {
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
                owner.pick(Areas.between(start, placeAt(x, y)), secondary);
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
                : Areas.between(
                        placeAt(shownArea.x, shownArea.y),
                        placeAt(shownArea.x + shownArea.width, shownArea.y + shownArea.height));
        List<CellPos> places = Areas.box(shown, 0).stream()
                .filter(place -> sheet.at(place.x(), place.y()).isPresent())
                .toList();
        // In three passes, each of which keeps to one texture.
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
