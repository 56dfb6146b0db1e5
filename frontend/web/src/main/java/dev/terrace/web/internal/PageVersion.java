package dev.terrace.web.internal;

import dev.terrace.web.internal.dom.Dom;
import org.teavm.jso.ajax.XMLHttpRequest;
import org.teavm.jso.browser.Location;

/** Notices that the server now has another build of the page than the one that is running. */
final class PageVersion {
    private static final int OK = 200;

    private PageVersion() {}

    static void reloadIfStale() {
        XMLHttpRequest request = new XMLHttpRequest();
        request.open("GET", "version");
        request.onLoad(event -> {
            if (request.getStatus() == OK
                    && !request.getResponseText().strip().equals(Dom.body().getAttribute("data-version"))) {
                Location.current().reload();
            }
        });
        request.send();
    }
}
