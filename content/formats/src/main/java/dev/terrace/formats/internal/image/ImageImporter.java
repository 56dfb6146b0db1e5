package dev.terrace.formats.internal.image;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.ProjectFolder;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.PngMetadata;
import dev.terrace.world.tile.Frame;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Stores each image of a source once, as a PNG of 8-bit RGB or RGBA with no metadata, which every decoder reads alike.
 */
public final class ImageImporter {
    private static final int PNG_BIT_DEPTH_AT = 24;
    private static final int PNG_COLOUR_TYPE_AT = 25;
    private static final int PNG_RGB = 2;
    private static final int PNG_RGBA = 6;

    /** A file is held as it was read, and twice more while it is rewritten. */
    private static final int COPIES_OF_A_FILE = 3;

    /** An image file, with the colour that is made transparent in it. */
    public record Key(Path file, OptionalInt transparentRgb) {}

    private final MapSink sink;
    private final ImportMemory memory;
    private final Consumer<Path> reads;
    private final Map<Key, StoredImage> stored;
    private final Path source;
    private final ReportNotes warnings;
    private @Nullable Path projectFolder;

    /** {@code stored} has the images that the world has been given already, and gains the others. */
    public ImageImporter(
            Path source,
            MapSink sink,
            Map<Key, StoredImage> stored,
            ImportMemory memory,
            Consumer<Path> reads,
            ReportNotes warnings) {
        this.memory = memory;
        this.stored = stored;
        this.source = source;
        this.warnings = warnings;
        this.reads = reads;
        this.sink = sink;
    }

    /** Stores an image file. Pixels of the given colour become transparent. */
    public StoredImage store(Path file, OptionalInt transparentRgb) {
        return stored.computeIfAbsent(new Key(file, transparentRgb), key -> {
            reads.accept(file);
            try {
                memory.checkRoom(file, COPIES_OF_A_FILE * SourceFiles.checkSize(file, WorldLimits.MAX_ASSET_BYTES));
                warnIfOutsideProject(file.toRealPath());
                return store(file, Files.readAllBytes(file), transparentRgb);
            } catch (IOException e) {
                throw FileException.of(file, e);
            }
        });
    }

    /** Stores an image that is held in {@code file}. */
    public StoredImage store(Path file, byte[] bytes, OptionalInt transparentRgb) {
        byte[] png = toPng(file, bytes, transparentRgb);
        return measure(sink.putAsset(png), png);
    }

    /** Whether a frame of a stored image file looks like art, and not like a marker. */
    public boolean looksLikeArt(Frame frame) {
        return stored.entrySet().stream()
                .filter(image -> image.getValue().hash().equals(frame.image()))
                .limit(1)
                .anyMatch(image -> TileLook.isArt(image.getKey().file(), image.getValue(), frame));
    }

    /** Stores a PNG that needs no conversion, such as a built-in sheet. */
    public void storePng(byte[] png) {
        sink.putAsset(png);
    }

    /** The size of an image that is already an asset. */
    public static StoredImage measure(ContentHash hash, byte[] png) {
        ByteBuffer header = ByteBuffer.wrap(png, PNG_BIT_DEPTH_AT - 2 * Integer.BYTES, 2 * Integer.BYTES);
        return new StoredImage(hash, header.getInt(), header.getInt());
    }

    /**
     * Warns of an image outside the project. A map from someone else could name a private picture on this machine,
     * which the server would then publish.
     */
    private void warnIfOutsideProject(Path file) throws IOException {
        if (projectFolder == null) {
            projectFolder = ProjectFolder.of(source);
        }
        if (!file.startsWith(projectFolder)) {
            warnings.add(
                    "players will get images from outside the source's project folder, in " + file.getParent(),
                    SourceFiles.name(file));
        }
    }

    private byte[] toPng(Path file, byte[] bytes, OptionalInt transparentRgb) {
        ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!readers.hasNext()) {
            throw new FileException(file, "the image is not a PNG, JPEG, GIF, BMP or TIFF; save it as a PNG");
        }
        ImageReader reader = readers.next();
        try (in) {
            reader.setInput(in, true, true);
            return convert(file, reader, bytes, transparentRgb);
        } catch (FileException e) {
            throw e;
        } catch (TerraceException e) {
            throw new FileException(file, String.valueOf(e.getMessage()));
            // The JDK's decoders throw both IOException and RuntimeException on damaged data.
        } catch (IOException | RuntimeException e) {
            if (e.getCause() instanceof OutOfMemoryError tooLarge) {
                throw tooLarge;
            }
            throw new FileException(file, "the image is damaged: " + e.getMessage());
        } finally {
            reader.dispose();
        }
    }

    private byte[] convert(Path file, ImageReader reader, byte[] bytes, OptionalInt transparentRgb) throws IOException {
        WorldLimits.checkRange("the image's width", reader.getWidth(0), 1, WorldLimits.MAX_IMAGE_SIDE_PX);
        WorldLimits.checkRange("the image's height", reader.getHeight(0), 1, WorldLimits.MAX_IMAGE_SIDE_PX);
        if (transparentRgb.isEmpty() && isPlainPng(reader, bytes)) {
            return PngMetadata.strip(bytes);
        }
        int decodedBits = reader.getImageTypes(0).next().getColorModel().getPixelSize();
        memory.checkRoom(
                file,
                (long) COPIES_OF_A_FILE * bytes.length
                        + (long) reader.getWidth(0) * reader.getHeight(0) * (decodedBits + Integer.SIZE) / Byte.SIZE);
        BufferedImage decoded = reader.read(0);
        int[] clearRgbs = IntStream.concat(transparentRgb.stream(), clearGrey(reader, bytes))
                .toArray();
        byte[] png = PixelConversion.toPng(PixelConversion.toArgb(decoded, clearRgbs));
        WorldLimits.checkRange("the image's size in bytes as a PNG", png.length, 0, WorldLimits.MAX_ASSET_BYTES);
        return png;
    }

    /** The transparent colour of a grey PNG of under 8 bits, which the JDK's decoder leaves opaque. */
    private static IntStream clearGrey(ImageReader reader, byte[] bytes) throws IOException {
        if (!reader.getFormatName().equals("png") || bytes[PNG_BIT_DEPTH_AT] >= Byte.SIZE) {
            return IntStream.empty();
        }
        IIOMetadataNode chunks = (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
        if (!(chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof IIOMetadataNode clear)) {
            return IntStream.empty();
        }
        int white = (1 << bytes[PNG_BIT_DEPTH_AT]) - 1;
        return IntStream.of(Integer.parseInt(clear.getAttribute("gray")) * (0xFFFFFF / white));
    }

    private static boolean isPlainPng(ImageReader reader, byte[] bytes) throws IOException {
        if (!reader.getFormatName().equals("png") || bytes[PNG_BIT_DEPTH_AT] != Byte.SIZE) {
            return false;
        }
        // Reading a single column still decompresses every row, so it finds damage without the memory for a whole
        // image.
        ImageReadParam oneColumn = reader.getDefaultReadParam();
        oneColumn.setSourceSubsampling(reader.getWidth(0), 1, 0, 0);
        return switch (bytes[PNG_COLOUR_TYPE_AT]) {
            case PNG_RGBA -> reader.read(0, oneColumn).getColorModel().hasAlpha();
            case PNG_RGB -> !reader.read(0, oneColumn).getColorModel().hasAlpha();
            default -> false;
        };
    }
}
