package dev.terrace.studio.actors;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.FrameStrip;
import dev.terrace.studio.sheet.SpriteArt;

/** A gull. */
final class BirdSprite implements SpriteArt {
    @Override
    public FrameStrip standing(Facing facing) {
        return FrameStrip.still(onFoot(facing, 0));
    }

    @Override
    public FrameStrip walking(Facing facing) {
        return FrameStrip.animated(2, 140, frame -> onFoot(facing, 1 + frame));
    }

    @Override
    public FrameStrip flying(Facing facing) {
        return FrameStrip.animated(Wings.FRAMES, Wings.FRAME_MS, frame -> {
            PixelCanvas canvas = new PixelCanvas(32, 24);
            if (facing == Facing.EAST) {
                body(canvas, facing, 9).draw(Wings.left(new PixelCanvas(32, 24), 17, 11, 11, frame), 0, 0);
            } else {
                body(Wings.pair(canvas, 12, 12, frame), facing, 9);
            }
            return canvas.outlined(ColourRamp.STONE.at(1));
        });
    }

    private static PixelCanvas onFoot(Facing facing, int step) {
        PixelCanvas canvas = new PixelCanvas(32, 24)
                .rect(14, 17, 1, step == 1 ? 3 : 4, ColourRamp.FIRE.at(3))
                .rect(17, 17, 1, step == 2 ? 3 : 4, ColourRamp.FIRE.at(3));
        body(canvas, facing, 10 + step % 2);
        if (facing == Facing.EAST) {
            canvas.ball(10, 12 + step % 2, 8, 4, ColourRamp.STONE, 4);
        }
        return canvas.outlined(ColourRamp.STONE.at(1)).grounded(12, 4);
    }

    private static PixelCanvas body(PixelCanvas canvas, Facing facing, int y) {
        return switch (facing) {
            case EAST ->
                canvas.rect(7, y + 2, 5, 2, ColourRamp.STONE.at(2))
                        .ball(10, y + 1, 11, 7, ColourRamp.IVORY, 5)
                        .ball(17, y - 3, 6, 6, ColourRamp.IVORY, 5)
                        .rect(23, y, 2, 1, ColourRamp.GOLD.at(3))
                        .dot(20, y - 1, ColourRamp.INK);
            case SOUTH ->
                canvas.ball(12, y, 8, 8, ColourRamp.IVORY, 5)
                        .ball(13, y - 3, 6, 6, ColourRamp.IVORY, 5)
                        .stencil(14, y - 1, "e..e\n.bb.\n.bb.", "eb", ColourRamp.INK, ColourRamp.GOLD.at(3));
            case NORTH ->
                canvas.ball(12, y, 8, 8, ColourRamp.STONE, 5)
                        .ball(13, y - 3, 6, 6, ColourRamp.IVORY, 5)
                        .rect(15, y + 6, 2, 3, ColourRamp.STONE.at(2));
        };
    }
}
