package dev.terrace.web.internal;

import dev.terrace.web.internal.net.BrowserCache;
import dev.terrace.world.TerraceException;

/** The page's entry point. */
public final class WebMain {
    private WebMain() {}

    /** The loader passes the server's address, and the name of a guest or an empty one. */
    public static void main(String[] args) {
        try {
            BrowserCache cache = new BrowserCache();
            GamePage page = new GamePage(args[0], cache);
            cache.open(() -> page.start(args[1]));
        } catch (TerraceException cannotRun) {
            PageState.fail(cannotRun);
        }
    }
}
