package dev.terrace.web.internal.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSModule;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSTopLevel;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.gamepad.Gamepad;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.websocket.WebSocket;

/** The functions of {@code browser.js}. The page has no {@code JSBody}, as WebAssembly would need {@code eval} for it. */
@JSClass
public final class PageScripts implements JSObject {
    private static final String MODULE = "./browser.js";

    private PageScripts() {}

    @JSTopLevel
    @JSModule(MODULE)
    public static native WebSocket openSocket(String address);

    @JSTopLevel
    @JSModule(MODULE)
    public static native @Nullable WebGLRenderingContext worldContext();

    @JSTopLevel
    @JSModule(MODULE)
    public static native void onEachFrame(TimerHandler draw);

    @JSTopLevel
    @JSModule(MODULE)
    public static native JSPromise<CanvasImageSource> decodeImage(Int8Array png);

    @JSTopLevel
    @JSModule(MODULE)
    public static native CanvasRenderingContext2D readableContextOf(HTMLCanvasElement canvas);

    @JSTopLevel
    @JSModule(MODULE)
    public static native boolean hasAudio();

    @JSTopLevel
    @JSModule(MODULE)
    public static native JSPromise<AudioBuffer> decodeSound(AudioContext audio, Int8Array file);

    @JSTopLevel
    @JSModule(MODULE)
    public static native boolean hasTouchScreen();

    @JSTopLevel
    @JSModule(MODULE)
    public static native boolean isConnected(HTMLElement element);

    @JSTopLevel
    @JSModule(MODULE)
    public static native @Nullable Gamepad firstGamepad();
}
