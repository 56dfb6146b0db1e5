package dev.terrace.web.internal.dom;

import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.MouseEvent;

/** An event of a mouse, a pen or a finger, which TeaVM does not declare. */
public interface PointerEvent extends MouseEvent {
    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();
}
