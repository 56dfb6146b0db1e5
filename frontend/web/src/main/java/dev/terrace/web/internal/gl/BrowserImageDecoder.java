package dev.terrace.web.internal.gl;

import dev.terrace.play.internal.view.ImageDecoder;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.web.internal.dom.Bitmaps;
import dev.terrace.web.internal.dom.PageScripts;
import dev.terrace.web.internal.platform.BrowserConsole;
import dev.terrace.world.ContentHash;
import dev.terrace.world.WorldLimits;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.typedarrays.Int8Array;

/** Has the browser decode an image, and reads its pixels back for the painter's atlas. */
public final class BrowserImageDecoder implements ImageDecoder {
    /** Where the width and the height stand in a PNG file. */
    private static final int SIZE_OFFSET = 16;

    @Override
    @SuppressWarnings("ReturnValueIgnored") // The promise's last step takes any failure.
    public void decode(ContentHash image, byte[] png, LongConsumer checkSize, Consumer<Bitmap> done) {
        try {
            ByteBuffer header = ByteBuffer.wrap(png);
            int widthPx = checkedSide(header.getInt(SIZE_OFFSET));
            int heightPx = checkedSide(header.getInt(SIZE_OFFSET + Integer.BYTES));
            checkSize.accept((long) widthPx * heightPx * Integer.BYTES);
            PageScripts.decodeImage(Int8Array.copyFromJavaArray(png))
                    .then(decoded -> {
                        done.accept(pixelsOf(decoded, widthPx, heightPx));
                        return image;
                    })
                    .catchError(failure -> leaveOut(image, "it is not a whole PNG"));
        } catch (RuntimeException failure) {
            leaveOut(image, String.valueOf(failure.getMessage()));
        }
    }

    private static int checkedSide(int sidePx) {
        return WorldLimits.checkRange("a side in pixels", sidePx, 1, WorldLimits.MAX_IMAGE_SIDE_PX);
    }

    private static ContentHash leaveOut(ContentHash image, String cause) {
        BrowserConsole.warn("Image " + image + " is left out: " + cause);
        return image;
    }

    private static Bitmap pixelsOf(CanvasImageSource decoded, int widthPx, int heightPx) {
        CanvasRenderingContext2D context = PageScripts.readableContextOf(Bitmaps.newCanvas(widthPx, heightPx));
        context.drawImage(decoded, 0, 0);
        return new Bitmap(widthPx, heightPx, Bitmaps.read(context, widthPx, heightPx));
    }
}
