package dev.terrace.web.internal.dom;

import org.teavm.jso.dom.html.HTMLElement;

/** An element's text that is set in every frame, but touches the page only when it changes. Empty text hides it. */
public final class LiveText {
    private final HTMLElement element;
    private String shown = "";

    public LiveText(String id) {
        element = Dom.byId(id);
        element.setTextContent("");
    }

    public HTMLElement element() {
        return element;
    }

    /** Returns whether that was a change. */
    public boolean set(CharSequence text) {
        if (shown.contentEquals(text)) {
            return false;
        }
        shown = text.toString();
        element.setTextContent(shown);
        return true;
    }
}
