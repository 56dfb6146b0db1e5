package dev.terrace.web.internal;

import dev.terrace.web.internal.dom.Dom;
import dev.terrace.world.TerraceException;
import java.util.Locale;

/** Which of its screens the page shows. The CSS reads it from the body, which starts out as loading. */
enum PageState {
    ASKING,
    JOINING,
    PLAYING,
    FAILED;

    static void fail(Throwable cause) {
        String text = cause instanceof TerraceException
                ? "The game cannot run here: " + cause.getMessage()
                : "The game has stopped: " + cause;
        Dom.byId("failure").setTextContent(text + ".");
        FAILED.enter();
    }

    void enter() {
        Dom.body().setAttribute("data-state", name().toLowerCase(Locale.ROOT));
    }
}
