package dev.terrace.art.studio.actors;

import dev.terrace.art.studio.paint.Canvas;
import dev.terrace.art.studio.paint.Ramp;
import dev.terrace.art.studio.sheet.Figure;
import dev.terrace.art.studio.sheet.Strip;

/** A gull. */
final class Bird implements Figure {
    @Override
    public Strip standing(Facing facing) {
        return Strip.still(onFoot(facing, 0));
    }

    @Override
    public Strip walking(Facing facing) {
        return Strip.animated(2, 140, frame -> onFoot(facing, 1 + frame));
    }

    @Override
    public Strip flying(Facing facing) {
        return Strip.animated(Wings.FRAMES, Wings.FRAME_MS, frame -> {
            Canvas canvas = new Canvas(32, 24);
            if (facing == Facing.EAST) {
                body(canvas, facing, 9).draw(Wings.left(new Canvas(32, 24), 17, 11, 11, frame), 0, 0);
            } else {
                body(Wings.pair(canvas, 12, 12, frame), facing, 9);
            }
            return canvas.outlined(Ramp.STONE.at(1));
        });
    }

    private static Canvas onFoot(Facing facing, int step) {
        Canvas canvas = new Canvas(32, 24)
                .rect(14, 17, 1, step == 1 ? 3 : 4, Ramp.FIRE.at(3))
                .rect(17, 17, 1, step == 2 ? 3 : 4, Ramp.FIRE.at(3));
        body(canvas, facing, 10 + step % 2);
        if (facing == Facing.EAST) {
            canvas.ball(10, 12 + step % 2, 8, 4, Ramp.STONE, 4);
        }
        return canvas.outlined(Ramp.STONE.at(1)).grounded(12, 4);
    }

    private static Canvas body(Canvas canvas, Facing facing, int y) {
        return switch (facing) {
            case EAST ->
                canvas.rect(7, y + 2, 5, 2, Ramp.STONE.at(2))
                        .ball(10, y + 1, 11, 7, Ramp.IVORY, 5)
                        .ball(17, y - 3, 6, 6, Ramp.IVORY, 5)
                        .rect(23, y, 2, 1, Ramp.GOLD.at(3))
                        .dot(20, y - 1, Ramp.INK);
            case SOUTH ->
                canvas.ball(12, y, 8, 8, Ramp.IVORY, 5)
                        .ball(13, y - 3, 6, 6, Ramp.IVORY, 5)
                        .stencil(14, y - 1, "e..e\n.bb.\n.bb.", "eb", Ramp.INK, Ramp.GOLD.at(3));
            case NORTH ->
                canvas.ball(12, y, 8, 8, Ramp.STONE, 5)
                        .ball(13, y - 3, 6, 6, Ramp.IVORY, 5)
                        .rect(15, y + 6, 2, 3, Ramp.STONE.at(2));
        };
    }
}
