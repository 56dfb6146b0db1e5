package dev.terrace.play.internal.hud;

import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.play.internal.view.DecodedImages;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The colour of each cell of a chunk when seen from far above: the mean of its tiles' pictures, premultiplied. */
final class TileColours {
    private static final int SAMPLES_PER_SIDE = 8;

    /** The shade that is laid over the cells of a solid layer, which has no picture in play. */
    private static final int BLOCKED = 0x50000000;

    private final TileTypes types;
    private final DecodedImages images;
    private final Map<Frame, Integer> means = new HashMap<>();
    private boolean complete;

    TileColours(TileTypes types, DecodedImages images) {
        this.types = types;
        this.images = images;
    }

    /** Paints a chunk over the colours in {@code cells}. Returns false if an image that it needs has not arrived. */
    boolean paint(KnownChunk known, Level level, int[] cells) {
        complete = true;
        Chunk chunk = known.chunk();
        Tile fill = level.fill();
        int fillColour = fill == null ? 0 : colourOf(TileStack.of(fill));
        Arrays.setAll(
                cells, cell -> known.traits().flags(cell) == 0 ? cells[cell] : Argb.over(fillColour, cells[cell]));
        Map<TileStack, Integer> colours = new HashMap<>();
        for (Layer layer : level.layers()) {
            for (int cell = 0; (layer.visible() || layer.solid()) && cell < cells.length; cell++) {
                TileStack stack = chunk.get(layer.id(), cell);
                if (!stack.isEmpty()) {
                    int tint = Argb.premultiply(layer.style().tintArgb());
                    int colour = layer.solid()
                            ? BLOCKED
                            : Argb.multiply(colours.computeIfAbsent(stack, this::colourOf), tint);
                    cells[cell] = Argb.over(colour, cells[cell]);
                }
            }
        }
        return complete;
    }

    private int colourOf(TileStack stack) {
        int colour = 0;
        for (Tile tile : stack.tiles()) {
            TileType type = types.find(tile.type());
            Picture picture = type == null ? null : type.picture();
            if (picture != null) {
                colour = Argb.over(meanOf(picture.frames().get(0)), colour);
            }
        }
        return colour;
    }

    private int meanOf(Frame frame) {
        Bitmap bitmap = images.find(frame.image());
        complete &= bitmap != null;
        return bitmap == null ? 0 : means.computeIfAbsent(frame, unused -> mean(bitmap, frame));
    }

    private static int mean(Bitmap bitmap, Frame frame) {
        int samples = SAMPLES_PER_SIDE * SAMPLES_PER_SIDE;
        int mean = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int sum = 0;
            for (int i = 0; i < samples; i++) {
                int x = (2 * (i % SAMPLES_PER_SIDE) + 1) * frame.widthPx() / (2 * SAMPLES_PER_SIDE);
                int y = (2 * (i / SAMPLES_PER_SIDE) + 1) * frame.heightPx() / (2 * SAMPLES_PER_SIDE);
                sum += bitmap.pixel(frame, x, y) >> shift & 255;
            }
            mean |= (sum / samples) << shift;
        }
        return mean;
    }
}
