package dev.terrace.studio.actors;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.SpriteArt.Facing;

/** A head of 14 x 13 pixels, with its hair and what it wears. */
public record Head(int skinShade, ColourRamp hair, int hairShade, Wear wear) {
    public enum Wear {
        NOTHING,
        LONG_HAIR,
        STRAW_HAT,
        HELMET,
        BEARD
    }

    private static final String FRONT = """
            ....hHHHHh....
            ..hHHIIIHHHh..
            .hHIIHHHHHHhh.
            hHHIHHHHHHHhhd
            hHHHHHhHHHhhhd
            hHhHHhthHhthhd
            hhthhtsstssthd
            hhsssssssssshd
            dtssessssesstd
            ttssessssesstt
            .tsbssssssbst.
            ..tssssssstt..
            ....tttttt....
            """;
    private static final String SIDE = """
            ....hHHHHh....
            ..hHHIIIHHHh..
            .hHIIHHHHHHHh.
            hHHIHHHHHHHHHh
            hHHHHHHHhHHhHh
            hHHHHHhhthhth.
            hhHHhhhtsssss.
            hhhhhhtssssss.
            dhhhsthsssess.
            dhhhtthsssesss
            .ddhhtsssbsss.
            ..dddttsssst..
            .....ttttt....
            """;
    private static final String BACK = """
            ....hHHHHh....
            ..hHHIIIHHHh..
            .hHIIHHHHHHhh.
            hHHIHHHHHHHhhd
            hHHHHHHHHHHhhd
            hHHHHHHHHHhhhd
            hhHHhHHHhHhhhd
            hhHhhHHhhhhhdd
            dhhhhhhhhhhhdd
            tdhhhhhhhhhddt
            .ddhdhhdhhddd.
            ..dddddddddd..
            ....tttttt....
            """;

    int skin() {
        return ColourRamp.SKIN.at(skinShade);
    }

    void draw(PixelCanvas canvas, int x, int y, Facing facing) {
        String rows = switch (facing) {
            case NORTH -> BACK;
            case EAST -> SIDE;
            case SOUTH -> FRONT;
        };
        int[] colours = {
            hair.at(hairShade - 2),
            hair.at(hairShade - 1),
            hair.at(hairShade),
            hair.at(hairShade + 1),
            skin(),
            ColourRamp.SKIN.at(skinShade - 1),
            ColourRamp.PINK.at(skinShade - 1),
            ColourRamp.INK
        };
        canvas.stencil(x, y, rows, "dhHIstbe", colours);
        switch (wear) {
            case NOTHING -> {}
            case LONG_HAIR -> longHair(canvas, x, y, facing);
            case STRAW_HAT ->
                canvas.ball(x - 4, y + 1, 22, 6, ColourRamp.GOLD, 4)
                        .oval(x + 2, y - 1, 10, 6, ColourRamp.RED.at(2))
                        .ball(x + 2, y - 3, 10, 6, ColourRamp.GOLD, 4);
            case HELMET ->
                canvas.ball(x, y - 1, 14, 8, ColourRamp.STONE, 4)
                        .column(x - 1, y + 4, 16, 2, ColourRamp.STONE, 4)
                        .ball(x + 5, y - 4, 4, 5, ColourRamp.RED, 3);
            case BEARD -> {
                if (facing != Facing.NORTH) {
                    canvas.ball(x + (facing == Facing.EAST ? 6 : 3), y + 10, 8, 7, hair, hairShade);
                }
            }
        }
    }

    private void longHair(PixelCanvas canvas, int x, int y, Facing facing) {
        switch (facing) {
            case NORTH ->
                canvas.column(x + 1, y + 8, 12, 7, hair, hairShade - 1).rect(x + 5, y + 8, 4, 2, ColourRamp.RED.at(3));
            case EAST -> canvas.column(x - 1, y + 6, 5, 10, hair, hairShade - 1);
            case SOUTH ->
                canvas.rect(x, y + 7, 2, 8, hair.at(hairShade - 1)).rect(x + 12, y + 7, 2, 8, hair.at(hairShade - 2));
        }
    }
}
