package dev.terrace.formats.internal.tiled.export;

import dev.terrace.formats.internal.image.PixelConversion;
import dev.terrace.formats.internal.output.FolderUpdate;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.tile.Frame;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Draws the images of an export from a map's assets, into a folder beside the map's file. */
final class ImageFiles {

    /** A frame, and the box that it is stretched over. */
    record PlacedFrame(Frame frame, Rectangle box) {}

    private final MapSource map;
    private final FolderUpdate update;
    private final String folder;
    private final Set<String> names = new HashSet<>();
    private @Nullable ContentHash latestHash;
    private @Nullable BufferedImage latest;

    ImageFiles(MapSource map, FolderUpdate update, String folder) {
        this.map = map;
        this.update = update;
        this.folder = folder;
    }

    /** Writes one frame as an image of its own, and returns the element that names it. */
    XmlTag write(String name, Frame frame, int widthPx, int heightPx) {
        return write(name, List.of(new PlacedFrame(frame, new Rectangle(widthPx, heightPx))), widthPx, heightPx);
    }

    XmlTag write(String name, List<PlacedFrame> placedFrames, int widthPx, int heightPx) {
        BufferedImage image = new BufferedImage(widthPx, heightPx, BufferedImage.TYPE_INT_ARGB);
        // The frames are sorted by asset, so that each asset is decoded only once.
        placedFrames.stream()
                .sorted(Comparator.comparing(placed -> placed.frame().image().toString()))
                .forEach(placed -> draw(placed, image));
        String file = SourceNames.unused(SourceNames.fileName(name), names::contains);
        names.add(file);
        String path = folder + "/" + file + ".png";
        update.stage(path, PixelConversion.toPng(image));
        return new XmlTag("image").with("source", path).with("width", widthPx).with("height", heightPx);
    }

    private void draw(PlacedFrame placed, BufferedImage into) {
        Frame frame = placed.frame();
        Rectangle box = placed.box();
        BufferedImage source = decoded(frame.image());
        int[] row = new int[box.width];
        for (int y = 0; y < box.height; y++) {
            int sourceY = frame.yPx() + (int) ((y + 0.5) * frame.heightPx() / box.height);
            for (int x = 0; x < box.width; x++) {
                int sourceX = frame.xPx() + (int) ((x + 0.5) * frame.widthPx() / box.width);
                row[x] = sourceX < source.getWidth() && sourceY < source.getHeight()
                        ? source.getRGB(sourceX, sourceY)
                        : 0;
            }
            into.getRaster().setDataElements(box.x, box.y + y, box.width, 1, row);
        }
    }

    private BufferedImage decoded(ContentHash hash) {
        if (latest == null || !hash.equals(latestHash)) {
            try {
                BufferedImage read = ImageIO.read(new ByteArrayInputStream(map.asset(hash)));
                if (read == null) {
                    throw new TerraceException("the image " + hash + " is not a PNG");
                }
                latest = PixelConversion.toArgb(read, new int[0]);
                latestHash = hash;
            } catch (IOException e) {
                throw new TerraceException("the image " + hash + " is damaged: " + e.getMessage(), e);
            }
        }
        return latest;
    }
}
