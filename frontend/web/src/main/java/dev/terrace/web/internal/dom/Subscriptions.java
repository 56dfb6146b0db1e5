package dev.terrace.web.internal.dom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.Registration;

/** The listeners that one visit has put on the page's lasting elements, to be taken off when it ends. */
public final class Subscriptions {
    private final List<Registration> registrations = new ArrayList<>();

    public <E extends Event> void on(EventTarget target, String type, EventListener<E> listener) {
        registrations.add(target.onEvent(type, listener));
    }

    public void cancelAll() {
        registrations.forEach(Registration::dispose);
        registrations.clear();
    }
}
