package dev.terrace.editor.internal.ui.dialog;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.manage.Slicing;
import dev.terrace.editor.internal.ui.widget.ShapePainter;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An image with the tiles marked into which the dialog's present numbers would cut it. */
final class SlicingPreview extends VisTable {
    private static final int MAX_TEXTURE_SIDE_PX = 2048;

    private final PixelSize size;
    private final Supplier<Slicing> typed;
    private final Texture texture;
    private final ShapePainter painter = new ShapePainter();
    private final VisLabel summary = Widgets.label("", Theme.QUIET);
    private @Nullable Slicing slicing;

    /** {@code typed} throws a {@link TerraceException} while a number is invalid. */
    SlicingPreview(Bitmap image, Supplier<Slicing> typed) {
        this.typed = typed;
        size = image.size();
        Pixmap pixels = TileTextures.pixmapOf(
                new Frame(new ContentHash(0, 0), 0, 0, size.widthPx(), size.heightPx(), 0), image, MAX_TEXTURE_SIDE_PX);
        texture = new Texture(pixels);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Nearest);
        pixels.dispose();
        setBackground(Theme.fill(Theme.WELL));
        add(new Widget() {
                    @Override
                    public void draw(Batch batch, float parentAlpha) {
                        drawImage(batch, this);
                    }
                })
                .grow()
                .pad(8)
                .row();
        add(summary).growX().minWidth(0).pad(0, 8, 6, 8);
    }

    @Override
    public void act(float seconds) {
        super.act(seconds);
        try {
            Slicing now = typed.get();
            now.check(size);
            slicing = now;
            int overRight = size.widthPx() - now.leftPx(now.columnsIn(size)) + now.spacingPx() - now.marginPx();
            int overBelow = size.heightPx() - now.topPx(now.rowsIn(size)) + now.spacingPx() - now.marginPx();
            boolean fits = Math.max(overRight, overBelow) <= now.spacingPx();
            show(
                    now.columnsIn(size) + " × " + now.rowsIn(size) + " tiles in " + size.widthPx() + " × "
                            + size.heightPx() + " pixels"
                            + (fits
                                    ? ""
                                    : ", which leaves " + Math.max(0, overRight) + " at the right and "
                                            + Math.max(0, overBelow) + " below"),
                    fits ? Theme.QUIET : Theme.GOLD);
        } catch (TerraceException e) {
            slicing = null;
            show(String.valueOf(e.getMessage()), Theme.RED);
        }
    }

    /** It leaves the stage when its dialog closes, and does not come back. */
    @Override
    protected void setStage(@Nullable Stage stage) {
        if (stage == null && getStage() != null) {
            texture.dispose();
        }
        super.setStage(stage);
    }

    private void show(String text, int argb) {
        summary.setText(Widgets.plain(text));
        summary.setColor(Theme.colour(argb));
    }

    private void drawImage(Batch batch, Actor area) {
        float fitting = Math.min(area.getWidth() / size.widthPx(), area.getHeight() / size.heightPx());
        float scale = fitting > 2 ? (float) Math.floor(fitting) : fitting;
        float width = size.widthPx() * scale;
        float height = size.heightPx() * scale;
        float left = Math.round(area.getX() + (area.getWidth() - width) / 2);
        float top = Math.round(area.getTop() - (area.getHeight() - height) / 2);
        painter.box(batch, left, top - height, width, height, Theme.RAISED);
        // The whole image is dimmed, and the tiles are drawn over it, so that what is left out stands apart.
        batch.setColor(0.35f, 0.35f, 0.35f, 1);
        batch.draw(texture, left, top - height, width, height);
        batch.setColor(Color.WHITE);
        if (slicing != null) {
            drawTiles(batch, slicing, left, top, scale);
        }
    }

    private void drawTiles(Batch batch, Slicing cut, float left, float top, float scale) {
        int columns = cut.columnsIn(size);
        int count = columns * cut.rowsIn(size);
        int widthPx = cut.tile().widthPx();
        int heightPx = cut.tile().heightPx();
        // Tiles and frames are drawn in two passes, to avoid switching textures for each tile.
        for (int i = 0; i < count; i++) {
            float x = cut.leftPx(i % columns);
            float y = cut.topPx(i / columns);
            batch.draw(
                    texture,
                    left + x * scale,
                    top - (y + heightPx) * scale,
                    widthPx * scale,
                    heightPx * scale,
                    x / size.widthPx(),
                    (y + heightPx) / size.heightPx(),
                    (x + widthPx) / size.widthPx(),
                    y / size.heightPx());
        }
        for (int i = 0; i < count; i++) {
            painter.frame(
                    batch,
                    left + cut.leftPx(i % columns) * scale,
                    top - (cut.topPx(i / columns) + heightPx) * scale,
                    widthPx * scale,
                    heightPx * scale,
                    1,
                    Theme.withAlpha(Theme.WHITE, widthPx * scale < 12 ? 0x40 : 0xB0));
        }
    }
}
