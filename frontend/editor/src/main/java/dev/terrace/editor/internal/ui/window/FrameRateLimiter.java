package dev.terrace.editor.internal.ui.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import java.util.concurrent.TimeUnit;

/** Draws fewer frames while nothing happens, as an editor is left open all day. */
final class FrameRateLimiter extends InputAdapter {
    private static final long ALERT_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int IDLE_FRAMES_PER_SECOND = 15;
    private static final int LEAST_FRAMES_PER_SECOND = 60;

    private final int fullRate = Math.max(LEAST_FRAMES_PER_SECOND, Gdx.graphics.getDisplayMode().refreshRate) + 1;
    private long activeNanos = System.nanoTime();

    void update(boolean busy) {
        if (busy || Gdx.input.isKeyPressed(Keys.ANY_KEY) || Gdx.input.getDeltaX() != 0 || Gdx.input.getDeltaY() != 0) {
            activeNanos = System.nanoTime();
        }
        Gdx.graphics.setForegroundFPS(
                System.nanoTime() - activeNanos < ALERT_NANOS ? fullRate : IDLE_FRAMES_PER_SECOND);
    }

    @Override
    public boolean scrolled(float across, float down) {
        activeNanos = System.nanoTime();
        return false;
    }
}
