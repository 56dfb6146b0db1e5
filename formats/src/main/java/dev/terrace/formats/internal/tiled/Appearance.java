package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.tiled.document.Element;

/** How a layer shows: its own attributes combined with those of the groups around it. Colours are from 0 to 1. */
record Appearance(
        boolean visible, double offsetXPx, double offsetYPx, double alpha, double red, double green, double blue) {
    static final Appearance PLAIN = new Appearance(true, 0, 0, 1, 1, 1, 1);

    private static final int WHITE = 0xFFFFFFFF;
    private static final int MAX_OFFSET_PX = 1 << 24;

    /** The appearance of a layer or group inside one that has this. */
    Appearance and(Element layer) {
        int tint = layer.colour("tintcolor").orElse(WHITE);
        return new Appearance(
                visible && layer.flag("visible", true),
                offsetXPx + offset(layer, "offsetx"),
                offsetYPx + offset(layer, "offsety"),
                alpha * opacity(layer) * channel(tint >> 24),
                red * channel(tint >> 16),
                green * channel(tint >> 8),
                blue * channel(tint));
    }

    int tintArgb() {
        return toByte(alpha) << 24 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
    }

    static double opacity(Element element) {
        return Math.max(0, Math.min(1, element.real("opacity", 1)));
    }

    static int toByte(double share) {
        return (int) Math.round(share * 255);
    }

    private static double channel(int lowByte) {
        return (lowByte & 0xFF) / 255.0;
    }

    private static double offset(Element layer, String name) {
        double offsetPx = layer.real(name, 0);
        if (Math.abs(offsetPx) > MAX_OFFSET_PX) {
            throw layer.invalid(name, "within " + MAX_OFFSET_PX + " pixels");
        }
        return offsetPx;
    }
}
