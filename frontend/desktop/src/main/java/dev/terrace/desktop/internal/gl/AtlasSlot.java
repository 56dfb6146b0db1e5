package dev.terrace.desktop.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.paint.BitmapSource;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The place of one picture in the atlas. It holds whichever frame is due, so an animation changes no mesh. */
final class AtlasSlot {
    private static final int MAX_STRIP_TEXELS = 1 << 18;

    private final Picture picture;
    private final AtlasPage page;
    private final int x;
    private final int y;
    private final int width;
    private final int height;
    private final int border;
    private @Nullable Frame shown;
    private boolean written;

    /** In texels. The picture's edge repeats into the border, so that its neighbours never show. */
    AtlasSlot(Picture picture, AtlasPage page, int x, int y, int width, int height, int border) {
        this.picture = picture;
        this.page = page;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.border = border;
    }

    AtlasPage page() {
        return page;
    }

    int uSteps() {
        return x * Mesh.STEPS_PER_TEXEL;
    }

    int vSteps() {
        return y * Mesh.STEPS_PER_TEXEL;
    }

    /** Whether it will never change again. */
    boolean isFinal() {
        return shown != null && !picture.isAnimated();
    }

    /** Shows the frame that is due. It is transparent until its image arrives. */
    @SuppressWarnings("ReferenceEquality") // Both come from the same list.
    void refresh(GL20 gl, Scratch scratch, BitmapSource bitmaps, long timeMs) {
        Frame frame = timeMs == 0 ? picture.frames().get(0) : picture.frameAt(timeMs);
        if (frame != shown) {
            Bitmap bitmap = bitmaps.find(frame.image());
            if (bitmap != null || !written) {
                write(gl, scratch, bitmap, frame);
                shown = bitmap == null ? null : frame;
                written = true;
            }
        }
    }

    private void write(GL20 gl, Scratch scratch, @Nullable Bitmap bitmap, Frame frame) {
        gl.glBindTexture(GL20.GL_TEXTURE_2D, page.texture());
        int columns = width + 2 * border;
        int stripRows = MAX_STRIP_TEXELS / columns;
        for (int top = -border; top < height + border; top += stripRows) {
            int rows = Math.min(stripRows, height + border - top);
            ByteBuffer texels = scratch.take(columns * rows * Integer.BYTES);
            for (int row = top; row < top + rows; row++) {
                int yPx = stretch(row, height, frame.heightPx());
                for (int column = -border; column < width + border; column++) {
                    int argb = bitmap == null ? 0 : bitmap.pixel(frame, stretch(column, width, frame.widthPx()), yPx);
                    texels.putInt(Scratch.rgba(argb));
                }
            }
            gl.glTexSubImage2D(
                    GL20.GL_TEXTURE_2D,
                    0,
                    x - border,
                    y + top,
                    columns,
                    rows,
                    GL20.GL_RGBA,
                    GL20.GL_UNSIGNED_BYTE,
                    texels.flip());
        }
    }

    private static int stretch(int texel, int texels, int pixels) {
        return texels == pixels ? texel : (2 * texel + 1) * pixels / (2 * texels);
    }
}
