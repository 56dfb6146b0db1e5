package dev.terrace.desktop.internal.window;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.desktop.game.GraphicsBackEnd;
import dev.terrace.desktop.internal.hud.FrameMeter;
import dev.terrace.play.internal.input.FlightStatus;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.PixelSize;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;

/** The game window on the village, over a real socket. It prints a line whenever its state changes. */
public final class ReportingWindow extends ApplicationAdapter {
    private final GameClient client;
    private final GameWindow window;
    private String last = "";

    private ReportingWindow(JoinedClient connection, WindowOptions options) {
        client = connection.client();
        window = new GameWindow(connection, options);
    }

    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        WindowOptions options = new WindowOptions(
                "Terrace",
                new PixelSize(720, 420),
                0,
                ViewMode.TOP,
                new KeysFile(folder.resolve("keys.toml")),
                SpriteSet.builtIn(),
                GraphicsBackEnd.OPENGL);
        try (LiveServer server = new LiveServer(
                        SampleWorlds.village(folder),
                        world -> world.on(
                                GameEvent.Joined.class,
                                joined -> joined.player().tell("Hello")));
                WebSockets sockets = new WebSockets()) {
            Link.Dialer dialer =
                    sockets.dialer(server.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0)));
            try (JoinedClient own = JoinedClient.join(
                            dialer, new LoginIdentity("Robin", "", true, new MemoryKeyStore()), new MemoryCache(0));
                    JoinedClient namesake = JoinedClient.join(
                            dialer, new LoginIdentity("Robin", "", true, new MemoryKeyStore()), new MemoryCache(0))) {
                server.call(ReportingWindow::grantFlight).join();
                WindowLauncher.run(
                        new ReportingWindow(own, options), options.title(), options.size(), options.graphics());
            }
        }
    }

    private static OnlinePlayer grantFlight(Server server) {
        OnlinePlayer player = server.players().named("Robin");
        player.actor().change(new ActorChange.Grant("wings", ActorState.FOREVER));
        return player;
    }

    @Override
    public void create() {
        window.create();
        window.screen()
                .controls()
                .messages()
                .notices()
                .forEach(notice -> System.out.println("greeted: " + notice.text()));
    }

    @Override
    public void resize(int width, int height) {
        window.resize(width, height);
    }

    @Override
    public void render() {
        window.render();
        RemoteActor self = client.actors().self();
        String state = self == null || window.screen().view().live().scene().meshCount() < 4
                ? "joining"
                : describe(self, window.screen());
        if (!state.equals(last)) {
            last = state;
            System.out.println(state);
        }
    }

    @Override
    public void dispose() {
        window.dispose();
    }

    private String describe(RemoteActor self, GameScreen screen) {
        SceneCamera camera = screen.view().live().cameraController().camera();
        RemoteActor target = screen.controls().targeting().target();
        FrameMeter meter = screen.meter();
        boolean steady = meter.count() > 20 && IntStream.range(0, 10).allMatch(age -> meter.allocatedBytes(age) == 0);
        return String.format(
                Locale.ROOT,
                "%s at %d %d %d, %s, zoom %.2f, %dx%d, target %s, GL error %d, figures %s%s",
                FlightStatus.of(client).label(),
                self.x(),
                self.y(),
                self.z(),
                camera.projection().view(),
                camera.zoom(),
                camera.widthPx(),
                camera.heightPx(),
                target == null ? "none" : target.name(),
                Gdx.gl.glGetError(),
                screen.controls().stock().isOn(KeyAction.FIGURES) ? "on" : "off",
                steady ? ", steady" : "");
    }
}
