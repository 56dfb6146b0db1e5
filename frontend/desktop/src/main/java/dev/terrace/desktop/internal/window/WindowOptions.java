package dev.terrace.desktop.internal.window;

import dev.terrace.desktop.game.GraphicsBackEnd;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.map.PixelSize;
import org.jspecify.annotations.Nullable;

/**
 * How the game window starts.
 *
 * @param size the window's size, or null for one that suits the screen
 * @param scale how many pixels the HUD takes for each of its points, or 0 to ask the screen
 */
public record WindowOptions(
        String title,
        @Nullable PixelSize size,
        float scale,
        ViewMode view,
        KeysFile keys,
        SpriteSet sprites,
        GraphicsBackEnd graphics) {}
