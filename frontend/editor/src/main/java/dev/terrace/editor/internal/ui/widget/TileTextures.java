package dev.terrace.editor.internal.ui.widget;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Disposable;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.paint.BitmapSource;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.TileType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The first frames of tile types as regions of textures, each made when it is first drawn. */
public final class TileTextures implements Disposable {
    private static final int PAGE_SIDE_PX = 1024;
    private static final int MAX_SIDE_PX = 256;
    private static final int MAX_PAGES = 16;

    private final BitmapSource images;
    private final Map<Frame, TextureRegion> regions = new HashMap<>();
    private PixmapPacker packer = newPacker();

    public TileTextures(BitmapSource images) {
        this.images = images;
    }

    /** The texture region for a type, or null if it has no picture or its image has not arrived. */
    public @Nullable TextureRegion of(TileType type) {
        return type.picture() == null ? null : of(type.picture().frames().get(0));
    }

    private @Nullable TextureRegion of(Frame frame) {
        if (regions.containsKey(frame)) {
            return regions.get(frame);
        }
        Bitmap image = images.find(frame.image());
        return image == null ? null : regions.computeIfAbsent(frame, key -> pack(key, image));
    }

    /** Draws a type centred in a square, as large as fits. */
    public void drawFitted(Batch batch, TileType type, float x, float y, float side) {
        if (type.picture() != null) {
            drawFitted(batch, type.picture().frames().get(0), x, y, side);
        } else {
            Icon.SELECT
                    .drawable()
                    .draw(batch, x + (side - Icon.SIDE) / 2, y + (side - Icon.SIDE) / 2, Icon.SIDE, Icon.SIDE);
        }
    }

    public void drawFitted(Batch batch, Frame frame, float x, float y, float side) {
        TextureRegion region = of(frame);
        if (region != null) {
            float scale = side / Math.max(region.getRegionWidth(), region.getRegionHeight());
            float width = region.getRegionWidth() * scale;
            float height = region.getRegionHeight() * scale;
            batch.draw(region, x + (side - width) / 2, y + (side - height) / 2, width, height);
        }
    }

    /** Discards all regions if they take too many texture pages. Call it between frames. */
    public void trim() {
        if (packer.getPages().size > MAX_PAGES) {
            dispose();
            packer = newPacker();
        }
    }

    @Override
    public void dispose() {
        packer.getPages().forEach(page -> page.getTexture().dispose());
        regions.clear();
    }

    /** The pixels of a frame, with rows and columns left out if it is larger than {@code maxSidePx}. Dispose of them. */
    public static Pixmap pixmapOf(Frame frame, Bitmap image, int maxSidePx) {
        int step = (Math.max(frame.widthPx(), frame.heightPx()) - 1) / maxSidePx + 1;
        Pixmap pixels = new Pixmap(
                Math.max(1, frame.widthPx() / step), Math.max(1, frame.heightPx() / step), Pixmap.Format.RGBA8888);
        pixels.setBlending(Pixmap.Blending.None);
        for (int y = 0; y < pixels.getHeight(); y++) {
            for (int x = 0; x < pixels.getWidth(); x++) {
                pixels.drawPixel(x, y, straightRgba(image.pixel(frame, x * step, y * step)));
            }
        }
        return pixels;
    }

    private TextureRegion pack(Frame frame, Bitmap image) {
        Pixmap pixels = pixmapOf(frame, image, MAX_SIDE_PX);
        String name = frame.toString();
        PixmapPacker.PixmapPackerRectangle place = packer.pack(name, pixels);
        pixels.dispose();
        packer.updatePageTextures(Texture.TextureFilter.Linear, Texture.TextureFilter.Nearest, false);
        return new TextureRegion(
                packer.getPage(name).getTexture(), place.getX(), place.getY(), place.getWidth(), place.getHeight());
    }

    private static int straightRgba(int premultipliedArgb) {
        int alpha = premultipliedArgb >>> 24;
        int rgba = alpha;
        for (int shift = 0; shift < 24 && alpha > 0; shift += Byte.SIZE) {
            rgba |= Math.min(255, (premultipliedArgb >> shift & 255) * 255 / alpha) << (shift + Byte.SIZE);
        }
        return rgba;
    }

    private static PixmapPacker newPacker() {
        PixmapPacker packer = new PixmapPacker(PAGE_SIDE_PX, PAGE_SIDE_PX, Pixmap.Format.RGBA8888, 2, false);
        packer.setPackToTexture(true);
        return packer;
    }
}
