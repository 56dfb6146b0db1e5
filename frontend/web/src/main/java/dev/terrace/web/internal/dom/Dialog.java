package dev.terrace.web.internal.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** A {@code dialog} element, which TeaVM does not declare. */
public interface Dialog extends JSObject {
    @JSProperty
    boolean isOpen();

    void showModal();

    void close();
}
