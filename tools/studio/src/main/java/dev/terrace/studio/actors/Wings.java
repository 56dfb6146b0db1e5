package dev.terrace.studio.actors;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;

/** Feathered wings that beat in four frames. */
final class Wings {
    static final int FRAMES = 4;
    static final int FRAME_MS = 130;

    private Wings() {}

    /** Draws a wing that spreads left from its root. */
    static PixelCanvas left(PixelCanvas canvas, int rootX, int rootY, int span, int frame) {
        int tipY = rootY + new int[] {-12, -5, 4, -3}[frame] * span / 16;
        int reach = span - (frame % 2 == 0 ? 2 : 0);
        for (int i = 0; i <= reach; i++) {
            double along = (double) i / reach;
            int top = rootY + (int) Math.round((tipY - rootY) * along - span * 0.7 * along * (1 - along));
            int depth = (int) (span * (0.2 + 0.45 * Math.sqrt(along) * (1.25 - along * along))) - (i % 3 == 0 ? 1 : 0);
            boolean gap = i % 3 == 0;
            canvas.fill(
                    rootX - i, top, 1, depth, (x, y) -> ColourRamp.IVORY.at(y < 3 ? 5 : gap || y == depth - 1 ? 2 : 4));
        }
        return canvas;
    }

    /** Draws both wings, one on each side of the canvas's middle. */
    static PixelCanvas pair(PixelCanvas canvas, int rootY, int span, int frame) {
        left(canvas, canvas.width() / 2 - 3, rootY, span, frame);
        return canvas.draw(canvas.mirrored(), 0, 0);
    }
}
