package dev.terrace.web.internal.hud;

import dev.terrace.web.internal.dom.Dom;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

final class CanvasCircles {
    private CanvasCircles() {}

    static void fill(CanvasRenderingContext2D pen, double x, double y, double radius, int argb) {
        pen.beginPath();
        pen.arc(x, y, radius, 0, 2 * Math.PI);
        pen.setFillStyle(Dom.colour(argb));
        pen.fill();
    }
}
