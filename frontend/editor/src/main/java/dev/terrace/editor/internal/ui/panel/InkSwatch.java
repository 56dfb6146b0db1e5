package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.ink.Ink;
import dev.terrace.editor.internal.ink.Stamp;
import dev.terrace.editor.internal.ink.TerrainInk;
import dev.terrace.editor.internal.tool.Bench;
import dev.terrace.editor.internal.ui.kit.Icon;
import dev.terrace.editor.internal.ui.kit.LiveTable;
import dev.terrace.editor.internal.ui.kit.Painter;
import dev.terrace.editor.internal.ui.kit.Theme;
import dev.terrace.editor.internal.ui.kit.TilePictures;
import dev.terrace.editor.internal.ui.kit.Widgets;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;

/** One of the two brushes, with its name. */
final class InkSwatch extends LiveTable {
    private static final float SIDE = 40;

    private final Bench bench;
    private final TilePictures pictures;
    private final boolean secondary;
    private final Painter painter = new Painter();

    InkSwatch(Bench bench, TilePictures pictures, boolean secondary) {
        this.bench = bench;
        this.pictures = pictures;
        this.secondary = secondary;
    }

    @Override
    protected Object state() {
        return bench.ink(secondary);
    }

    @Override
    protected void populate() {
        Ink ink = bench.ink(secondary);
        add(new Widget() {
                    @Override
                    public void draw(Batch batch, float parentAlpha) {
                        drawInk(batch, ink, getX(), getY());
                    }
                })
                .size(SIDE)
                .padRight(8);
        VisTable words = new VisTable();
        words.add(new VisLabel(secondary ? "Right button" : "Left button", "small"))
                .left()
                .row();
        words.getChildren().first().setColor(Theme.colour(Theme.QUIET));
        words.add(Widgets.label(nameOf(ink), Theme.WHITE)).growX().minWidth(0);
        add(words).growX().minWidth(0);
    }

    private void drawInk(Batch batch, Ink ink, float x, float y) {
        painter.box(batch, x, y, SIDE, SIDE, Theme.WELL);
        batch.setColor(Color.WHITE);
        Tile sample = ink instanceof TerrainInk terrain ? terrain.sample() : null;
        if (ink instanceof Stamp stamp) {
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
        TileType type = bench.map().type(tile.type());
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

    private static String nameOf(Ink ink) {
        if (ink instanceof Stamp stamp) {
            return stamp.pieces().size() == 1
                    ? stamp.topTiles().get(0).type()
                    : stamp.widthCells() + " × " + stamp.heightCells() + " stamp";
        }
        return ink instanceof TerrainInk terrain ? terrain.name() : "eraser";
    }
}
