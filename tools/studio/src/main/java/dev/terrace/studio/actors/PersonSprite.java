package dev.terrace.studio.actors;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.FrameStrip;
import dev.terrace.studio.sheet.SpriteArt;

/** A player or villager, who grows wings in flight. */
public record PersonSprite(Head head, ColourRamp cloth, Outfit outfit) implements SpriteArt {
    public enum Outfit {
        TUNIC,
        CLOAK,
        DRESS
    }

    private static final int HEIGHT = 38;

    @Override
    public FrameStrip standing(Facing facing) {
        return FrameStrip.still(onFoot(facing, 0));
    }

    @Override
    public FrameStrip walking(Facing facing) {
        return FrameStrip.animated(4, 120, frame -> onFoot(facing, new int[] {1, 0, -1, 0}[frame]));
    }

    @Override
    public FrameStrip flying(Facing facing) {
        return FrameStrip.animated(Wings.FRAMES, Wings.FRAME_MS, frame -> {
            PixelCanvas wings = new PixelCanvas(44, HEIGHT);
            PixelCanvas body = body(facing, 0, true);
            wings = facing == Facing.EAST ? Wings.left(wings, 19, 21, 17, frame) : Wings.pair(wings, 21, 17, frame);
            int lift = frame < 2 ? 1 : 0;
            PixelCanvas canvas = new PixelCanvas(44, HEIGHT);
            return facing == Facing.NORTH
                    ? canvas.draw(body, 6, lift).draw(wings.outlined(ColourRamp.STONE.at(1)), 0, lift)
                    : canvas.draw(wings.outlined(ColourRamp.STONE.at(1)), 0, lift)
                            .draw(body, 6, lift);
        });
    }

    private PixelCanvas onFoot(Facing facing, int stride) {
        return body(facing, stride, false).grounded(18, 6);
    }

    /** The stride is 1 with one foot forward, -1 with the other, and 0 between them. */
    private PixelCanvas body(Facing facing, int stride, boolean airborne) {
        PixelCanvas canvas = new PixelCanvas(32, HEIGHT);
        int shoulderY = 19 + Math.abs(stride);
        if (facing == Facing.EAST) {
            leg(canvas, airborne ? 11 : 14 - 3 * stride, airborne ? 2 : 0, 5, 1);
            leg(canvas, 14 + 3 * stride, airborne ? 1 : 0, 5, 2);
            profile(canvas, shoulderY, stride);
        } else {
            leg(canvas, 12, airborne ? 3 : Math.max(0, 2 * stride), 3, 2);
            leg(canvas, 17, Math.max(0, -2 * stride), 3, 2);
            front(canvas, shoulderY, stride, facing);
        }
        head.draw(canvas, 9, shoulderY - 13, facing);
        return canvas.outlined(ColourRamp.INK);
    }

    private static void leg(PixelCanvas canvas, int x, int lift, int footLength, int shade) {
        canvas.rect(x, 28, 3, 4 - lift, ColourRamp.STONE.at(shade - 1))
                .rect(x, 32 - lift, 3, 1, ColourRamp.WOOD.at(shade + 1))
                .rect(x, 33 - lift, footLength, 2, ColourRamp.WOOD.at(shade));
    }

    private void front(PixelCanvas canvas, int y, int stride, Facing facing) {
        if (outfit == Outfit.CLOAK) {
            canvas.rect(10, y + 3, 12, 7, cloth.at(1));
        }
        torso(canvas, 11, y, 10);
        arm(canvas, 9, y + 1, 5 + stride, 4);
        arm(canvas, 21, y + 1, 5 - stride, 2);
        if (facing == Facing.SOUTH) {
            canvas.rect(15, y + 6, 2, 2, ColourRamp.GOLD.at(4))
                    .rect(13, y, 6, 1, ColourRamp.IVORY.at(4))
                    .rect(15, y + 1, 2, 1, ColourRamp.IVORY.at(3));
            if (outfit == Outfit.DRESS) {
                canvas.slab(13, y + 6, 6, 6, ColourRamp.IVORY, 4);
            }
        } else if (outfit == Outfit.CLOAK) {
            canvas.column(11, y, 10, 6, cloth, 3)
                    .column(10 + stride, y + 6, 12, 4, cloth, 3)
                    .rect(14 + stride, y + 5, 1, 5, cloth.at(2))
                    .rect(18 + stride, y + 4, 1, 6, cloth.at(1))
                    .rect(10 + stride, y + 10, 12, 1, ColourRamp.GOLD.at(3));
        }
    }

    private void profile(PixelCanvas canvas, int y, int stride) {
        if (outfit == Outfit.CLOAK) {
            for (int row = 0; row < 12; row++) {
                int flare = 1 + row * (2 + Math.abs(stride)) / 8;
                canvas.rect(12 - flare, y + row, flare + 1, 1, row == 11 ? ColourRamp.GOLD.at(3) : cloth.at(2));
            }
        }
        torso(canvas, 12, y, 8);
        canvas.line(14, y + 2, 14 - 2 * stride, y + 5, 3, cloth.at(1))
                .line(15, y + 1, 15 - 2 * stride, y + 5, 2, cloth.at(4))
                .rect(15 - 3 * stride, y + 7, 2, 2, head.skin());
    }

    private void torso(PixelCanvas canvas, int x, int y, int width) {
        canvas.column(x, y, width, 10, cloth, 3).rect(x, y + 6, width, 2, ColourRamp.WOOD.at(1));
        if (outfit == Outfit.DRESS) {
            canvas.column(x - 1, y + 8, width + 2, 5, cloth, 3);
        }
    }

    private void arm(PixelCanvas canvas, int x, int y, int length, int shade) {
        boolean left = x < 16;
        canvas.rect(left ? x + 1 : x, y, 1, 1, cloth.at(shade))
                .rect(x, y + 1, 2, length - 1, cloth.at(shade))
                .rect(left ? x + 2 : x - 1, y + 2, 1, length - 1, cloth.at(1))
                .rect(x, y + length, 2, 2, head.skin());
    }
}
