package dev.terrace.web.internal.gl;

import dev.terrace.play.internal.gl.Gl;
import dev.terrace.web.internal.dom.PageScripts;
import dev.terrace.world.TerraceException;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** The canvas that the world is drawn on, with one pixel for each of the screen's. */
public final class GameCanvas {
    private final HTMLCanvasElement canvas;
    private final WebGLRenderingContext context;
    // Each question to the browser costs a frame a little, so these are kept until an event says that they have
    // changed.
    private boolean lost;
    private boolean fitted;
    private float scale;
    private int widthPx;
    private int heightPx;

    /** Throws a {@link TerraceException} if the browser has no WebGL. */
    public GameCanvas() {
        WebGLRenderingContext offered = PageScripts.worldContext();
        if (offered == null) {
            throw new TerraceException("this browser has no WebGL, or has it switched off");
        }
        context = offered;
        canvas = context.getCanvas();
        lost = context.isContextLost();
        canvas.addEventListener("webglcontextlost", event -> {
            // A browser gives a context back only to a page that has asked for that in this way.
            event.preventDefault();
            lost = true;
        });
        canvas.addEventListener("webglcontextrestored", event -> {
            lost = false;
            fitted = false;
        });
        Window.current().addEventListener("resize", event -> fitted = false);
    }

    public HTMLCanvasElement element() {
        return canvas;
    }

    /** The context as it is now, with nothing in it. */
    public Gl newGl() {
        return new WebGl(context);
    }

    public boolean isLost() {
        return lost;
    }

    /** A length in pixels of CSS, in those of the canvas. */
    public int px(int cssPx) {
        return Math.round(cssPx * scale());
    }

    /** How many of the canvas's pixels span one of CSS. */
    public float scale() {
        return scale;
    }

    /** Follows the page's layout, and returns whether there is anything to draw on. */
    public boolean beginFrame() {
        // A move to a screen of another density is no resize.
        float density = (float) Window.current().getDevicePixelRatio();
        if (!fitted || density != scale) {
            scale = density;
            fit();
        }
        return fitted && !lost;
    }

    public int widthPx() {
        return widthPx;
    }

    public int heightPx() {
        return heightPx;
    }

    private void fit() {
        widthPx = px(canvas.getClientWidth());
        heightPx = px(canvas.getClientHeight());
        if (widthPx != canvas.getWidth() || heightPx != canvas.getHeight()) {
            canvas.setWidth(widthPx);
            canvas.setHeight(heightPx);
        }
        context.viewport(0, 0, widthPx, heightPx);
        fitted = widthPx > 0 && heightPx > 0;
    }
}
