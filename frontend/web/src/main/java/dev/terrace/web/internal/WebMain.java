package dev.terrace.web.internal;

import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.web.internal.gl.GameCanvas;
import dev.terrace.web.internal.net.BrowserCache;
import dev.terrace.web.internal.net.BrowserDialer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** The page's entry point. */
public final class WebMain {
    private WebMain() {}

    /** The loader passes the server's address and the guest's name. */
    public static void main(String[] args) {
        GameCanvas canvas =
                new GameCanvas((HTMLCanvasElement) HTMLDocument.current().getElementById("world"));
        BrowserCache cache = new BrowserCache();
        cache.open(() ->
                drawForEver(new PlaySession(canvas, new BrowserDialer(args[0]), args[1], cache, SpriteSet.builtIn())));
    }

    private static void drawForEver(PlaySession session) {
        session.frame();
        Window.requestAnimationFrame(time -> drawForEver(session));
    }
}
