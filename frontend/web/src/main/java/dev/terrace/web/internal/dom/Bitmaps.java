package dev.terrace.web.internal.dom;

import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;

/** Moves ARGB pixels to and from a 2D canvas, which holds red, green, blue and alpha bytes on a little-endian machine. */
public final class Bitmaps {
    private Bitmaps() {}

    public static HTMLCanvasElement newCanvas(int widthPx, int heightPx) {
        HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.create("canvas", "");
        canvas.setWidth(widthPx);
        canvas.setHeight(heightPx);
        return canvas;
    }

    public static CanvasRenderingContext2D contextOf(HTMLCanvasElement canvas) {
        return (CanvasRenderingContext2D) canvas.getContext("2d");
    }

    public static int[] read(CanvasRenderingContext2D context, int widthPx, int heightPx) {
        int[] pixels = new Int32Array(
                        context.getImageData(0, 0, widthPx, heightPx).getData().getBuffer())
                .copyToJavaArray();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Integer.rotateRight(Integer.reverseBytes(pixels[i]), Byte.SIZE);
        }
        return pixels;
    }

    public static void write(CanvasRenderingContext2D context, int x, int y, int widthPx, int[] argb) {
        int[] rgba = new int[argb.length];
        for (int i = 0; i < argb.length; i++) {
            rgba[i] = Integer.reverseBytes(Integer.rotateLeft(argb[i], Byte.SIZE));
        }
        ImageData image = context.createImageData(widthPx, (double) argb.length / widthPx);
        new Int32Array(image.getData().getBuffer()).set(Int32Array.copyFromJavaArray(rgba));
        context.putImageData(image, x, y);
    }
}
