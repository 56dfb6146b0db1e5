package dev.terrace.desktop.internal.game;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import dev.terrace.desktop.game.ClientGame;
import dev.terrace.desktop.internal.window.GameWindow;
import dev.terrace.desktop.internal.window.WindowOptions;
import org.jspecify.annotations.Nullable;

/** Runs a {@link ClientGame} in the stock window. */
public final class ClientGameRunner extends ApplicationAdapter {
    private final ClientGame game;
    private final JoinedWorld world;
    private final GameWindow stock;
    private @Nullable OpenWindow window;

    public ClientGameRunner(ClientGame game, JoinedWorld world, WindowOptions options) {
        this.game = game;
        this.world = world;
        stock = new GameWindow(world.connection(), options);
    }

    @Override
    public void create() {
        stock.create();
        // This aims the camera, so that the game can ask where things are before the first frame is drawn.
        stock.screen()
                .view()
                .live()
                .update(Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight(), System.nanoTime());
        window = new OpenWindow(game, world, stock.screen());
        game.create(window);
    }

    @Override
    public void resize(int width, int height) {
        stock.resize(width, height);
    }

    @Override
    public void render() {
        requireNonNull(window).update();
        stock.render();
    }

    @Override
    public void dispose() {
        game.dispose();
        stock.dispose();
    }
}
