package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.paint.TerrainPaint;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.ui.widget.Icon;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.ShapePainter;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;

/** One of the two brushes, with its name. */
final class PaintSwatch extends LiveTable {
    private static final float SIDE = 40;

    private final EditorState state;
    private final TileTextures pictures;
    private final boolean secondary;
    private final ShapePainter painter = new ShapePainter();

    PaintSwatch(EditorState state, TileTextures pictures, boolean secondary) {
        this.state = state;
        this.pictures = pictures;
        this.secondary = secondary;
    }

    @Override
    protected Object contentKey() {
        return state.brushes().paint(secondary);
    }

    @Override
    protected void populate() {
        Paint paint = state.brushes().paint(secondary);
        add(new Widget() {
                    @Override
                    public void draw(Batch batch, float parentAlpha) {
                        drawPaint(batch, paint, getX(), getY());
                    }
                })
                .size(SIDE)
                .padRight(8);
        VisTable words = new VisTable();
        words.add(new VisLabel(secondary ? "Right button" : "Left button", "small"))
                .left()
                .row();
        words.getChildren().first().setColor(Theme.colour(Theme.QUIET));
        words.add(Widgets.label(nameOf(paint), Theme.WHITE)).growX().minWidth(0);
        add(words).growX().minWidth(0);
    }

    private void drawPaint(Batch batch, Paint paint, float x, float y) {
        painter.box(batch, x, y, SIDE, SIDE, Theme.WELL);
        batch.setColor(Color.WHITE);
        Tile sample = paint instanceof TerrainPaint terrain ? terrain.sample() : null;
        if (paint instanceof Stamp stamp) {
            float side = (SIDE - 8) / Math.max(stamp.widthCells(), stamp.heightCells());
            stamp.pieces().stream()
                    .limit(EditorLimits.MAX_PREVIEW_CELLS)
                    .forEach(piece -> piece.stack()
                            .tiles()
                            .forEach(tile -> drawTile(
                                    batch,
                                    tile,
                                    x + 4 + piece.x() * side,
                                    y + SIDE - 4 - (piece.y() + 1) * side,
                                    side)));
        } else if (sample != null) {
            drawTile(batch, sample, x + 4, y + 4, SIDE - 8);
        } else {
            Icon.ERASER
                    .drawable()
                    .draw(batch, x + (SIDE - Icon.SIDE) / 2, y + (SIDE - Icon.SIDE) / 2, Icon.SIDE, Icon.SIDE);
        }
        painter.frame(batch, x, y, SIDE, SIDE, 2, secondary ? Theme.GOLD : Theme.WHITE);
    }

    private void drawTile(Batch batch, Tile tile, float x, float y, float side) {
        TileType type = state.map().type(tile.type());
        TextureRegion region = type == null ? null : pictures.of(type);
        if (region != null && tile.flips() != 0) {
            for (int i = 0; i < 4; i++) {
                painter.corner(i, x + (i == 1 || i == 2 ? side : 0), y + (i < 2 ? side : 0));
            }
            painter.picture(batch, region, tile.flips(), Theme.WHITE);
        } else if (type != null) {
            pictures.drawFitted(batch, type, x, y, side);
        }
    }

    private static String nameOf(Paint paint) {
        if (paint instanceof Stamp stamp) {
            return stamp.pieces().size() == 1
                    ? stamp.topTiles().get(0).type()
                    : stamp.widthCells() + " × " + stamp.heightCells() + " stamp";
        }
        return paint instanceof TerrainPaint terrain ? terrain.name() : "eraser";
    }
}
