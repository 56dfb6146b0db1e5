package dev.terrace.web.internal.gl;

import dev.terrace.play.internal.gl.Gl;
import dev.terrace.world.TerraceException;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.webgl.WebGLContextAttributes;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** The canvas that the world is drawn on, with one pixel for each of the screen's. */
public final class GameCanvas {
    private final HTMLCanvasElement canvas;
    private final WebGLRenderingContext context;

    /** Throws a {@link TerraceException} if the browser has no WebGL. */
    public GameCanvas(HTMLCanvasElement canvas) {
        this.canvas = canvas;
        WebGLContextAttributes attributes = WebGLContextAttributes.create();
        attributes.setAlpha(false);
        attributes.setDepth(false);
        attributes.setAntialias(false);
        context = (WebGLRenderingContext) canvas.getContext("webgl", attributes);
        if (context == null) {
            throw new TerraceException("this browser has no WebGL, or has it switched off");
        }
        // A browser gives a context back only to a page that has asked for that in this way.
        canvas.addEventListener("webglcontextlost", Event::preventDefault);
    }

    public HTMLCanvasElement element() {
        return canvas;
    }

    /** The context as it is now, with nothing in it. */
    public Gl newGl() {
        return new WebGl(context);
    }

    public boolean isLost() {
        return context.isContextLost();
    }

    /** A length in pixels of CSS, in those of the canvas. */
    public int px(int cssPx) {
        return Math.round(cssPx * scale());
    }

    /** How many of the canvas's pixels span one of CSS. */
    public float scale() {
        return (float) Window.current().getDevicePixelRatio();
    }

    /** Follows the page's layout, and returns whether there is anything to draw on. */
    public boolean beginFrame() {
        int widthPx = Math.round(canvas.getClientWidth() * scale());
        int heightPx = Math.round(canvas.getClientHeight() * scale());
        if (widthPx != widthPx() || heightPx != heightPx()) {
            canvas.setWidth(widthPx);
            canvas.setHeight(heightPx);
        }
        context.viewport(0, 0, widthPx, heightPx);
        return widthPx > 0 && heightPx > 0 && !isLost();
    }

    public int widthPx() {
        return canvas.getWidth();
    }

    public int heightPx() {
        return canvas.getHeight();
    }
}
