package dev.terrace.studio.paint;

/** The palette: each material in six shades, from 0, a cool shadow, to 5, a warm highlight. */
public enum ColourRamp {
    GRASS("27503c 387043 4f9147 63a64c 7fba55 aed66e"),
    LEAF("16302e 1e4a38 2c6b3d 468f42 74b64a b0d866"),
    PINE("122630 173c3c 1f5648 2e7452 4c9660 82bb78"),
    SAND("8a6a50 b4946a d3b67f e6cd94 f0dca6 fcf2cf"),
    DIRT("4a3230 6b4838 8f6846 ae8656 c29c66 dcbc86"),
    SEA("1d4a80 225a96 2868a4 3080b6 3a9cc4 52b8cf"),
    SURF("3a9cc4 52b8cf 6fcdd2 98e0d8 c4f0e4 f2fdf7"),
    STONE("2f2d42 4a4a60 686b7e 898d9b acb0b6 d2d3cf"),
    COBBLE("4d4450 786e6e 958a82 aba094 bfb5a4 dad1bd"),
    WOOD("35212a 57342e 7c4d34 a36d40 c08c52 dfb374"),
    IVORY("7d7088 a396a2 c6b9b4 e2d6c4 f2e9d6 fffaee"),
    RED("4a1f2e 772b35 a53d3a c95a42 e07c54 f5ab7c"),
    BLUE("1f2447 2c3a6b 3b5591 5178b5 76a0d2 a9cbe8"),
    TEAL("173640 1f5558 2b7a72 43a08a 6cc2a0 a8e2c0"),
    PURPLE("2c1c40 482a62 6a3d8a 9059ac b783cb dcb4e4"),
    PINK("5c2848 8f3c62 c05a80 e485a0 f6b0bc ffdcdc"),
    GOLD("5a3826 8f5c28 c48a2c e6b53c f7d95e fff3a8"),
    FIRE("4a1a24 8f2426 d4421f f57d20 ffbe3c fff3a8"),
    SKIN("5a3030 8a5040 b87858 e0a07c f7c8a0 ffe4c4");

    public static final int CLEAR = 0;
    public static final int INK = 0xFF221A2E;

    private final String shades;

    ColourRamp(String shades) {
        this.shades = shades;
    }

    /** The opaque colour of a shade, or of the nearest shade that exists. */
    public int at(int shade) {
        int start = Math.max(0, Math.min(5, shade)) * 7;
        return 0xFF000000 | Integer.parseInt(shades, start, start + 6, 16);
    }

    public int near(double shade) {
        return at((int) Math.round(shade));
    }

    /** The colour halfway between two opaque ones, for marks that must stay faint. */
    public static int between(int first, int second) {
        return 0xFF000000 | (((first & 0xFEFEFE) + (second & 0xFEFEFE)) >> 1);
    }

    public static int withAlpha(int argb, int alpha) {
        return alpha << 24 | (argb & 0xFFFFFF);
    }

    public static int shadow(int alpha) {
        return withAlpha(BLUE.at(0), alpha);
    }
}
