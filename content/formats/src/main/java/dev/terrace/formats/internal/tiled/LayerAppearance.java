package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Parallax;

/** How a layer shows: its own attributes combined with those of the groups around it. Colours are from 0 to 1. */
record LayerAppearance(
        boolean visible,
        double offsetXPx,
        double offsetYPx,
        double alpha,
        double red,
        double green,
        double blue,
        double parallaxX,
        double parallaxY,
        Layer.Blend blend) {
    static final LayerAppearance PLAIN = new LayerAppearance(true, 0, 0, 1, 1, 1, 1, 1, 1, Layer.Blend.NORMAL);

    private static final int WHITE = 0xFFFFFFFF;
    private static final int MAX_OFFSET_PX = 1 << 24;

    /** The appearance of a child layer or group, which combines its own attributes with these. */
    LayerAppearance and(TiledElement layer, ReportNotes omitted) {
        int tint = layer.colour("tintcolor").orElse(WHITE);
        // Before Tiled 0.15 an image layer's offset was its x and y.
        boolean old =
                layer.tag().equals("imagelayer") && layer.real("offsetx", 0) == 0 && layer.real("offsety", 0) == 0;
        return new LayerAppearance(
                visible && layer.flag("visible", true),
                offsetXPx + offset(layer, old ? "x" : "offsetx"),
                offsetYPx + offset(layer, old ? "y" : "offsety"),
                alpha * layer.opacity() * channel(tint >> 24),
                red * channel(tint >> 16),
                green * channel(tint >> 8),
                blue * channel(tint),
                parallaxX * layer.real("parallaxx", 1),
                parallaxY * layer.real("parallaxy", 1),
                blendOf(layer, omitted));
    }

    Layer.Style style(PositionedMap positioned) {
        Parallax parallax = parallaxX == 1 && parallaxY == 1
                ? Parallax.NONE
                : new Parallax(
                        (float) parallaxX,
                        (float) parallaxY,
                        (float) (positioned.leftPx() + positioned.map().real("parallaxoriginx", 0)),
                        (float) (positioned.yPx() + positioned.map().real("parallaxoriginy", 0)));
        int tintArgb = toByte(alpha) << 24 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
        return new Layer.Style((float) offsetXPx, (float) offsetYPx, tintArgb, null, parallax, blend);
    }

    private Layer.Blend blendOf(TiledElement layer, ReportNotes omitted) {
        return switch (layer.string("mode")) {
            case "", "normal" -> blend;
            case "add" -> Layer.Blend.ADD;
            case "multiply" -> Layer.Blend.MULTIPLY;
            case "screen" -> Layer.Blend.SCREEN;
            default -> {
                omitted.add(
                        "blend modes other than add, multiply and screen, in layers",
                        SourceNames.quote(layer.string("name")));
                yield blend;
            }
        };
    }

    private static int toByte(double share) {
        return (int) Math.round(share * 255);
    }

    private static double channel(int lowByte) {
        return (lowByte & 0xFF) / 255.0;
    }

    private static double offset(TiledElement layer, String name) {
        double offsetPx = layer.real(name, 0);
        if (Math.abs(offsetPx) > MAX_OFFSET_PX) {
            throw layer.invalid(name, "within " + MAX_OFFSET_PX + " pixels");
        }
        return offsetPx;
    }
}
