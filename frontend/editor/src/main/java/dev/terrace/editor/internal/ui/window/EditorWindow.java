package dev.terrace.editor.internal.ui.window;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3WindowAdapter;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.desktop.internal.window.NoDisplayException;
import dev.terrace.desktop.internal.window.WindowLauncher;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.editor.internal.files.MapFiles;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The window that {@code terrace edit} opens. It shows the editor, or the game while the builder plays. */
public final class EditorWindow extends ApplicationAdapter {
    private final JoinedClient connection;
    private final WindowOptions options;
    private final Path tilesetLinks;
    private final Path keptEdits;
    private final @Nullable MapFiles files;
    private @Nullable EditorScreen screen;

    private EditorWindow(
            JoinedClient connection,
            WindowOptions options,
            Path tilesetLinks,
            Path keptEdits,
            @Nullable MapFiles files) {
        this.tilesetLinks = tilesetLinks;
        this.keptEdits = keptEdits;
        this.files = files;
        this.connection = connection;
        this.options = options;
    }

    /**
     * Edits until the window is closed. Throws a {@link NoDisplayException} if it cannot be opened.
     *
     * @param files null if the world's folder is on a server
     */
    public static void edit(
            JoinedClient connection,
            WindowOptions options,
            Path tilesetLinks,
            Path keptEdits,
            @Nullable MapFiles files) {
        WindowLauncher.run(
                new EditorWindow(connection, options, tilesetLinks, keptEdits, files),
                options.title(),
                options.size(),
                options.graphics());
    }

    @Override
    public void create() {
        EditorScreen created = new EditorScreen(
                connection,
                options,
                tilesetLinks,
                keptEdits,
                files,
                options.scale() > 0 ? options.scale() : WindowLauncher.scale());
        screen = created;
        ((Lwjgl3Graphics) Gdx.graphics).getWindow().setWindowListener(new Lwjgl3WindowAdapter() {
            @Override
            public boolean closeRequested() {
                Gdx.app.postRunnable(created::quit);
                return false;
            }

            @Override
            public void filesDropped(String[] files) {
                Arrays.stream(files).findFirst().map(Path::of).ifPresent(created::openDropped);
            }
        });
    }

    @Override
    public void render() {
        requireNonNull(screen).frame(Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    }

    @Override
    public void dispose() {
        requireNonNull(screen).dispose();
    }
}
