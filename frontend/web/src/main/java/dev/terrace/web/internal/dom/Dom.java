package dev.terrace.web.internal.dom;

import java.util.Objects;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Finds, makes and changes elements. */
public final class Dom {
    private Dom() {}

    public static HTMLElement byId(String id) {
        return Objects.requireNonNull(HTMLDocument.current().getElementById(id), id);
    }

    public static HTMLElement body() {
        return HTMLDocument.current().getBody();
    }

    public static HTMLElement create(String tag, String className) {
        HTMLElement element = HTMLDocument.current().createElement(tag);
        element.setClassName(className);
        return element;
    }

    /** Appends a new element to {@code parent}. */
    public static HTMLElement add(HTMLElement parent, String tag, String className) {
        HTMLElement element = create(tag, className);
        parent.appendChild(element);
        return element;
    }

    /** Appends an element that holds text, which takes its direction from its own letters. */
    public static HTMLElement addText(HTMLElement parent, String tag, String className, String text) {
        HTMLElement element = add(parent, tag, className);
        element.setDir("auto");
        element.setTextContent(text);
        return element;
    }

    public static void setFlag(HTMLElement element, String attribute, boolean on) {
        element.setAttribute(attribute, Boolean.toString(on));
    }

    /** Keeps the browser from following a tap with the events of a mouse. The end of a drag has none, and cannot be cancelled. */
    public static void suppressClickOfTouch(Event touchEnd) {
        if (touchEnd.isCancelable()) {
            touchEnd.preventDefault();
        }
    }

    /** An ARGB colour as CSS writes it. */
    public static String colour(int argb) {
        String digits = Integer.toHexString(Integer.rotateLeft(argb, Byte.SIZE));
        return "#" + "0".repeat(2 * Integer.BYTES - digits.length()) + digits;
    }
}
