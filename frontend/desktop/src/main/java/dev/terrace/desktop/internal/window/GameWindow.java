package dev.terrace.desktop.internal.window;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.world.map.PixelSize;
import org.jspecify.annotations.Nullable;

/** The window that {@code terrace play} opens. */
public final class GameWindow extends ApplicationAdapter {
    private final JoinedClient connection;
    private final WindowOptions options;
    private @Nullable GameScreen screen;
    private @Nullable PixelSize windowed;

    public GameWindow(JoinedClient connection, WindowOptions options) {
        this.connection = connection;
        this.options = options;
    }

    /** Plays until the window is closed. Throws a {@link NoDisplayException} if it cannot be opened. */
    public static void play(JoinedClient connection, WindowOptions options) {
        WindowLauncher.run(new GameWindow(connection, options), options.title(), options.size(), options.graphics());
    }

    @Override
    public void create() {
        screen = new GameScreen(connection, options, scale());
        Gdx.input.setInputProcessor(screen.controls());
    }

    /** Updates the scale, since the window may have moved to a screen of another density. */
    @Override
    public void resize(int width, int height) {
        screen().setScale(scale());
    }

    @Override
    public void render() {
        screen().frame(Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        Controls controls = screen().controls();
        if (controls.stock().isOn(KeyAction.QUIT)) {
            Gdx.app.exit();
        } else if (controls.stock().isOn(KeyAction.FULL_SCREEN) != (windowed != null)) {
            switchFullScreen();
        }
    }

    @Override
    public void dispose() {
        screen().dispose();
    }

    public GameScreen screen() {
        return requireNonNull(screen);
    }

    private float scale() {
        return options.scale() > 0 ? options.scale() : WindowLauncher.scale();
    }

    // Switching modes draws a frame before it returns, so the state must change first.
    private void switchFullScreen() {
        Lwjgl3Graphics graphics = (Lwjgl3Graphics) Gdx.graphics;
        PixelSize before = windowed;
        if (before == null) {
            windowed = new PixelSize(graphics.getLogicalWidth(), graphics.getLogicalHeight());
            graphics.setFullscreenMode(graphics.getDisplayMode());
        } else {
            windowed = null;
            graphics.setWindowedMode(before.widthPx(), before.heightPx());
        }
    }
}
