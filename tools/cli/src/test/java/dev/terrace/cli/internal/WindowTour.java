package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.desktop.game.GraphicsBackEnd;
import dev.terrace.desktop.internal.window.GameWindow;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.desktop.internal.window.KeysFile;
import dev.terrace.desktop.internal.window.LoginIdentity;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.Direction;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tour in the real window, with real keys and clicks. It takes minutes, so only docs/demo.md's command runs it. */
class WindowTour extends Tour {
    private static final PixelSize SIZE = new PixelSize(1280, 720);
    private static final Map<KeyAction, String> KEYS = Map.of(
            KeyAction.ASCEND,
            "space",
            KeyAction.DESCEND,
            "c",
            KeyAction.USE,
            "e",
            KeyAction.TALK,
            "t",
            KeyAction.VIEW,
            "v",
            KeyAction.CANCEL,
            "Escape");

    private final List<String> notices = new CopyOnWriteArrayList<>();
    private GameClient client;
    private String window;
    private Direction held;
    private ViewMode view = ViewMode.ISO;

    @Test
    void reachesEveryPlace(@TempDir Path folder) {

        WindowOptions options = new WindowOptions(
                "Terrace tour",
                SIZE,
                1,
                view,
                new KeysFile(folder.resolve("keys.toml")),
                SpriteSet.builtIn(),
                GraphicsBackEnd.OPENGL);
        try (LocalServer local = new LocalServer(LocalWorld.temporary("tour", Template.ISLAND::create));
                JoinedClient connection = JoinedClient.join(
                        overheard(local.server().localDialer(false)),
                        new LoginIdentity("Robin", "", false, new MemoryKeyStore()),
                        new MemoryCache(0))) {
            client = connection.client();
            CompletableFuture<Void> tour = CompletableFuture.runAsync(this::drive);
            GameWindow.play(connection, options);
            tour.join();
        }
    }

    @Override
    List<String> notices() {
        return notices;
    }

    private Link.Dialer overheard(Link.Dialer dialer) {
        return listener -> dialer.dial(new Link.Listener() {
            @Override
            public void onMessage(byte[] message) {
                listener.onMessage(message);
                Wire.ServerMessage.parseFrom(message).getNoticesList().forEach(notice -> notices.add(notice.getText()));
            }

            @Override
            public void onClosed(String reason) {
                listener.onClosed(reason);
            }
        });
    }

    private void drive() {
        try {
            window = xdotool("search --sync --onlyvisible --name Terrace.tour").strip();
            xdotool("mousemove --window " + window + " 10 300");
            while (ask(client ->
                    client.actors().self() == null || client.map().chunks().isDownloading())) {
                pause();
            }
            run();
        } finally {
            Gdx.app.exit();
        }
    }

    @Override
    <T> T ask(Function<GameClient, T> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(client), Gdx.app::postRunnable)
                .orTimeout(1, TimeUnit.MINUTES)
                .join();
    }

    // The player is in the middle of the window once the camera has caught up.
    @Override
    void click(int eastCells, int southCells) {
        while (ask(client -> client.actors().self().isMoving(System.nanoTime()))) {
            pause();
        }
        Projection projection = projection();
        xdotool("mousemove --window " + window
                + " " + Math.round(SIZE.widthPx() / 2.0 + projection.moveXPx(eastCells, southCells))
                + " " + Math.round(SIZE.heightPx() / 2.0 + projection.moveYPx(eastCells, southCells)) + " click 1");
        pause();
        if (ask(client -> client.player().target() != null
                && !client.player().target().equals(client.actors().self())
                && client.movement().goal() == null)) {
            // Someone stood in front of the cell, and is now the target.
            press(KeyAction.CANCEL);
            tap(Direction.ofStep(Integer.signum(eastCells), Integer.signum(southCells)));
        }
    }

    @Override
    void tap(Direction way) {
        xdotool("key --delay 0 " + keysFor(way));
    }

    @Override
    void hold(Direction way) {
        if (held != null && way != held) {
            xdotool("keyup " + keysFor(held));
        }
        if (way != null && way != held) {
            xdotool("keydown " + keysFor(way));
        }
        held = way;
    }

    private String keysFor(Direction way) {
        Direction onScreen = projection().onScreen(way);
        String across = List.of("a", "", "d").get(onScreen.dx() + 1);
        String down = List.of("w", "", "s").get(onScreen.dy() + 1);
        return across + (onScreen.isDiagonal() ? "+" : "") + down;
    }

    @Override
    void press(KeyAction action) {
        xdotool("key " + KEYS.get(action));
        if (action == KeyAction.VIEW) {
            view = view == ViewMode.ISO ? ViewMode.TOP : ViewMode.ISO;
        }
    }

    /** Two frames, in which the window has read all that was sent to it. */
    @Override
    void pause() {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        ask(client -> true);
        ask(client -> true);
    }

    @Override
    void reached(String place) {
        System.out.println("Reached " + place);
    }

    private Projection projection() {
        return Projection.of(view, Grid.of(BuiltInArt.CELL_PX, BuiltInArt.CELL_PX));
    }

    private static String xdotool(String arguments) {
        try {
            Process process = new ProcessBuilder(("xdotool " + arguments).split(" ", -1)).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue()).as(arguments).isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
