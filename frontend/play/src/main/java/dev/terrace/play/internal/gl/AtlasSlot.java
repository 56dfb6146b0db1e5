package dev.terrace.play.internal.gl;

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

    /**
     * The position and sizes are in texels. The picture's edge is repeated into the border, so that its neighbours
     * never show.
     */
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

    /** Whether the slot's content will never change again. */
    boolean isFinal() {
        return shown != null && !picture.isAnimated();
    }

    /** Uploads the frame that is due. The slot is transparent until its image arrives. */
    // Both frames come from the same list, so they can be compared by identity.
    @SuppressWarnings("ReferenceEquality")
    void refresh(Gl gl, UploadBuffer uploadBuffer, BitmapSource bitmaps, long timeMs) {
        Frame frame = timeMs == 0 ? picture.frames().get(0) : picture.frameAt(timeMs);
        if (frame != shown) {
            Bitmap bitmap = bitmaps.find(frame.image());
            if (bitmap != null || !written) {
                write(gl, uploadBuffer, bitmap, frame);
                shown = bitmap == null ? null : frame;
                written = true;
            }
        }
    }

    private void write(Gl gl, UploadBuffer uploadBuffer, @Nullable Bitmap bitmap, Frame frame) {
        gl.bindTexture(GL20.GL_TEXTURE_2D, page.texture());
        int columns = width + 2 * border;
        int stripRows = MAX_STRIP_TEXELS / columns;
        for (int top = -border; top < height + border; top += stripRows) {
            int rows = Math.min(stripRows, height + border - top);
            ByteBuffer texels = uploadBuffer.take(columns * rows * Integer.BYTES);
            for (int row = top; row < top + rows; row++) {
                int yPx = stretch(row, height, frame.heightPx());
                for (int column = -border; column < width + border; column++) {
                    int argb = bitmap == null ? 0 : bitmap.pixel(frame, stretch(column, width, frame.widthPx()), yPx);
                    texels.putInt(UploadBuffer.rgba(argb));
                }
            }
            gl.texSubImage2D(x - border, y + top, columns, rows, texels.flip());
        }
    }

    private static int stretch(int texel, int texels, int pixels) {
        return texels == pixels ? texel : (2 * texel + 1) * pixels / (2 * texels);
    }
}
