package dev.terrace.desktop;

import dev.terrace.desktop.game.ClientGame;
import dev.terrace.desktop.game.GraphicsBackEnd;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.desktop.internal.UserFolders;
import dev.terrace.desktop.internal.game.ClientGameRunner;
import dev.terrace.desktop.internal.game.JoinedWorld;
import dev.terrace.desktop.internal.window.KeysFile;
import dev.terrace.desktop.internal.window.WindowLauncher;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** How a game's window starts. Immutable, and so safe on any thread. */
public final class TerraceWindow {
    private final String title;
    private final @Nullable PixelSize size;
    private final GraphicsBackEnd graphics;
    private final Path keys;

    private TerraceWindow(String title, @Nullable PixelSize size, GraphicsBackEnd graphics, Path keys) {
        this.title = title;
        this.size = size;
        this.graphics = graphics;
        this.keys = keys;
    }

    /** A window that suits the screen, draws with OpenGL, and has the player's own key bindings. */
    public static TerraceWindow titled(String title) {
        return new TerraceWindow(
                title, null, GraphicsBackEnd.OPENGL, UserFolders.settings().resolve("keys.toml"));
    }

    public TerraceWindow withSize(int widthPx, int heightPx) {
        WorldLimits.checkRange("the window's width", widthPx, 1, DesktopLimits.MAX_WINDOW_SIDE_PX);
        WorldLimits.checkRange("the window's height", heightPx, 1, DesktopLimits.MAX_WINDOW_SIDE_PX);
        return new TerraceWindow(title, new PixelSize(widthPx, heightPx), graphics, keys);
    }

    public TerraceWindow withGraphics(GraphicsBackEnd graphics) {
        return new TerraceWindow(title, size, graphics, keys);
    }

    /** Keeps the bindings of the stock controls in this file, instead of {@code ~/.config/terrace/keys.toml}. */
    public TerraceWindow withKeys(Path file) {
        return new TerraceWindow(title, size, graphics, file);
    }

    /**
     * Joins a server, and runs the game until its window closes. Call it from {@code main}: the calling thread becomes
     * the frame thread. A process has one window at a time, and one back end for all of them.
     *
     * <p>An exception from the game closes the window and comes out here.
     *
     * @throws dev.terrace.world.TerraceException if there is no display, the back end cannot be had, or the server cannot be joined
     */
    public void play(Login login, ClientGame game) {
        KeysFile keysFile = new KeysFile(keys);
        keysFile.read();
        WindowLauncher.require(graphics);
        WindowOptions options =
                new WindowOptions(title, size, 0, ViewMode.TOP, keysFile, SpriteSet.builtIn(), graphics);
        try (JoinedWorld world = login.join()) {
            WindowLauncher.run(new ClientGameRunner(game, world, options), title, size, graphics);
        }
    }
}
