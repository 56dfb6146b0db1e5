package dev.terrace.web.internal.net;

import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** Measures how long the page's one thread has lately been too busy to take a message, by how late a timer fires. */
final class StallMeter {
    private static final int BEAT_MS = 25;

    private final int timer = Window.setInterval(this::beat, BEAT_MS);
    private double lastBeatMs = Performance.now();
    private double lastGapMs;

    /** A message that has waited may be taken before or after the timer that waited with it, so both gaps count. */
    int busyMs() {
        return (int) Math.max(0, Math.max(lastGapMs, Performance.now() - lastBeatMs) - BEAT_MS);
    }

    void stop() {
        Window.clearInterval(timer);
    }

    private void beat() {
        double nowMs = Performance.now();
        lastGapMs = nowMs - lastBeatMs;
        lastBeatMs = nowMs;
    }
}
