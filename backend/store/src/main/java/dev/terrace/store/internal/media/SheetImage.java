package dev.terrace.store.internal.media;

import dev.terrace.store.internal.media.SheetDescription.SourceFrame;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.PngMetadata;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** An artist's PNG image. It is decoded on the server, so that no client is sent one that it cannot draw. */
final class SheetImage {
    /** The image that clients get, and the frames in it, which all have one size. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Packed(byte[] png, List<Frame> frames) {}

    private final byte[] png;
    private final BufferedImage image;

    private SheetImage(byte[] png, BufferedImage image) {
        this.png = png;
        this.image = image;
    }

    static SheetImage decode(byte[] file) {
        byte[] png = PngMetadata.strip(file);
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
            reader.setInput(in, true, true);
            checkSize("its longer side in pixels", reader.getWidth(0), reader.getHeight(0));
            MediaHeapLimits.MAX_SHEET_MEMORY.check(
                    "its pixels",
                    bytesOf(
                            reader.getWidth(0),
                            reader.getHeight(0),
                            reader.getImageTypes(0).next().getColorModel()));
            return new SheetImage(png, reader.read(0));
        } catch (IOException e) {
            throw new TerraceException("it is not a whole PNG image", e);
        } finally {
            reader.dispose();
        }
    }

    PixelSize size() {
        return new PixelSize(image.getWidth(), image.getHeight());
    }

    /** Gives trimmed frames their clear edges back, in a new image, so that clients need not know of trimming. */
    Packed pack(List<SourceFrame> frames) {
        int widthPx =
                frames.stream().mapToInt(frame -> frame.canvas().width).max().orElseThrow();
        int heightPx =
                frames.stream().mapToInt(frame -> frame.canvas().height).max().orElseThrow();
        Rectangle whole = new Rectangle(widthPx, heightPx);
        List<Rectangle> areas = frames.stream().map(SourceFrame::area).toList();
        areas.forEach(this::checkInside);
        if (frames.stream()
                .allMatch(frame ->
                        frame.canvas().equals(whole) && frame.area().getSize().equals(whole.getSize()))) {
            return packed(png, frames, areas);
        }
        int columns = Math.min(frames.size(), MediaLimits.MAX_SHEET_SIDE_PX / Math.max(1, widthPx));
        int rows = (frames.size() + columns - 1) / columns;
        checkSize("the longer side in pixels of the sheet without trimming", columns * widthPx, rows * heightPx);
        MediaHeapLimits.MAX_SHEET_MEMORY.check(
                "its pixels with and without trimming",
                bytesOf(image.getWidth(), image.getHeight(), image.getColorModel())
                        + bytesOf(columns * widthPx, rows * heightPx, ColorModel.getRGBdefault()));
        BufferedImage sheet = new BufferedImage(columns * widthPx, rows * heightPx, BufferedImage.TYPE_INT_ARGB);
        List<Rectangle> places = new ArrayList<>();
        for (SourceFrame frame : frames) {
            Rectangle place = new Rectangle(
                    places.size() % columns * widthPx, places.size() / columns * heightPx, widthPx, heightPx);
            copy(frame, sheet, place);
            places.add(place);
        }
        return packed(encode(sheet), frames, places);
    }

    /** A frame that is smaller than the others stands in the middle of the bottom edge, as an actor does in its cell. */
    private void copy(SourceFrame frame, BufferedImage sheet, Rectangle place) {
        Rectangle canvas = frame.canvas();
        Rectangle kept = canvas.intersection(new Rectangle(frame.area().getSize()));
        int leftPx = place.x + (place.width - canvas.width) / 2 - canvas.x;
        int topPx = place.y + place.height - canvas.height - canvas.y;
        for (int y = kept.y; y < kept.y + kept.height; y++) {
            for (int x = kept.x; x < kept.x + kept.width; x++) {
                sheet.setRGB(leftPx + x, topPx + y, argbAt(frame.area().x + x, frame.area().y + y));
            }
        }
    }

    /** Java2D takes the samples of a grey image for linear light, and would brighten them. */
    private int argbAt(int x, int y) {
        if (image.getColorModel().getNumColorComponents() > 1) {
            return image.getRGB(x, y);
        }
        WritableRaster raster = image.getRaster();
        int grey =
                raster.getSample(x, y, 0) * 255 / ((1 << raster.getSampleModel().getSampleSize(0)) - 1);
        return (image.getRGB(x, y) & 0xFF000000) | grey * 0x010101;
    }

    private void checkInside(Rectangle area) {
        if (area.x + area.width > image.getWidth() || area.y + area.height > image.getHeight()) {
            throw new TerraceException("the frame at " + area.x + ", " + area.y + " reaches outside the image of "
                    + image.getWidth() + " x " + image.getHeight() + " pixels");
        }
    }

    private static long bytesOf(int widthPx, int heightPx, ColorModel colours) {
        return (long) widthPx * heightPx * colours.getPixelSize() / Byte.SIZE;
    }

    private static void checkSize(String what, int widthPx, int heightPx) {
        WorldLimits.checkRange(what, Math.max(widthPx, heightPx), 1, MediaLimits.MAX_SHEET_SIDE_PX);
        WorldLimits.checkRange(
                "a frame's shorter side in pixels", Math.min(widthPx, heightPx), 1, MediaLimits.MAX_SHEET_SIDE_PX);
    }

    private static Packed packed(byte[] png, List<SourceFrame> sources, List<Rectangle> places) {
        ContentHash hash = ContentHash.of(png);
        List<Frame> frames = new ArrayList<>();
        for (Rectangle place : places) {
            frames.add(new Frame(
                    hash,
                    place.x,
                    place.y,
                    place.width,
                    place.height,
                    sources.get(frames.size()).durationMs()));
        }
        return new Packed(png, frames);
    }

    private static byte[] encode(BufferedImage sheet) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(sheet, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }
}
