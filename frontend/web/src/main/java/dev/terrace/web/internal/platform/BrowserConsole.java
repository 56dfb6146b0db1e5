package dev.terrace.web.internal.platform;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** The browser's log. */
@JSClass(name = "console")
public final class BrowserConsole implements JSObject {
    private BrowserConsole() {}

    public static native void warn(String message);
}
