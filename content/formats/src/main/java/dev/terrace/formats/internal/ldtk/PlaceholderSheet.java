package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.world.WorldLimits;
import it.unimi.dsi.fastutil.HashCommon;
import java.awt.image.BufferedImage;
import java.util.HexFormat;

/** Draws a placeholder for a tileset whose image cannot be decoded. */
final class PlaceholderSheet {
    private static final int DIGITS_PER_COLOUR = 4;

    private PlaceholderSheet() {}

    /** Draws each tile as a square with a darker rim, in the average colour that LDtk cached for it if there is one. */
    static BufferedImage of(LdtkNode tileset, LdtkCatalog catalog) {
        int widthPx = tileset.get("pxWid").sidePx();
        int heightPx = tileset.get("pxHei").sidePx();
        WorldLimits.checkRange(
                "the number of pixels in a stand-in", (long) widthPx * heightPx, 1, FormatLimits.MAX_DRAWN_PIXELS);
        int tilePx = tileset.get("tileGridSize").sidePx();
        int paddingPx = Math.max(0, tileset.get("padding").whole(0));
        int pitchPx = tilePx + Math.max(0, tileset.get("spacing").whole(0));
        int columns = tileset.get("__cWid").whole((widthPx - 2 * paddingPx + pitchPx - 1) / pitchPx);
        String means = tileset.get("cachedPixelData").get("averageColors").text();
        boolean known = means.chars().allMatch(HexFormat::isHexDigit);
        BufferedImage image = catalog.newImage(widthPx, heightPx);
        for (int y = 0; y < heightPx - paddingPx; y++) {
            for (int x = 0; x < widthPx - paddingPx; x++) {
                int argb = colourOf(known ? means : "", (long) (y / pitchPx) * Math.max(1, columns) + x / pitchPx);
                boolean rim = x % pitchPx == tilePx - 1 || y % pitchPx == tilePx - 1;
                image.setRGB(
                        paddingPx + x,
                        paddingPx + y,
                        rim && argb >>> 24 > 0 ? (argb - (argb >> 3 & 0x1F1F1F)) | 0x80000000 : argb);
            }
        }
        return image;
    }

    /** The colour of one tile. LDtk caches colours with one hexadecimal digit each for alpha, red, green and blue. */
    private static int colourOf(String means, long tile) {
        if ((tile + 1) * DIGITS_PER_COLOUR > means.length()) {
            return 0xFF606060 + (HashCommon.murmurHash3((int) tile) & 0x7F7F7F);
        }
        int argb = 0;
        for (int digit = 0; digit < DIGITS_PER_COLOUR; digit++) {
            argb = argb << Byte.SIZE
                    | 0x11 * HexFormat.fromHexDigit(means.charAt((int) tile * DIGITS_PER_COLOUR + digit));
        }
        return argb;
    }
}
