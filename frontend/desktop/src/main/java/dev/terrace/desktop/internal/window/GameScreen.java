package dev.terrace.desktop.internal.window;

import com.badlogic.gdx.Gdx;
import dev.terrace.client.internal.GameClient;
import dev.terrace.desktop.internal.UserFolders;
import dev.terrace.desktop.internal.audio.OpenAlOutput;
import dev.terrace.desktop.internal.audio.VolumeFile;
import dev.terrace.desktop.internal.hud.FrameMeter;
import dev.terrace.desktop.internal.hud.Hud;
import dev.terrace.desktop.internal.hud.HudContent;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.render.internal.mesh.MeshStyle;

/** One frame of the game: input, the client, the world and the HUD, in that order. It needs an open window. */
public final class GameScreen {
    private final GameClient client;
    private final WorldView view;
    private final Controls controls;
    private final FrameMeter meter = new FrameMeter();
    private final OpenAlOutput audio;
    private final VolumeFile volume = new VolumeFile(UserFolders.settings().resolve("volume"));
    private Hud hud;
    private HudContent hudContent = HudContent.STOCK;

    GameScreen(JoinedClient connection, WindowOptions options, float scale) {
        client = connection.client();
        view = new WorldView(
                client,
                connection.workers(),
                new WorkerImageDecoder(connection.imageWorkers()),
                options.sprites(),
                MeshStyle.inPlay(options.view()),
                new GdxGl(Gdx.gl20));

        view.live().cameraController().zoom().setScreenScale(scale);
        controls = new Controls(client, view.live(), options.keys(), System.nanoTime());
        audio = new OpenAlOutput(connection.workers());
        client.sound().setOutput(audio);
        volume.restore(client.sound());
        connection.greetings().forEach(controls.messages()::onNotice);
        hud = new Hud(client, view, controls, meter, scale);
    }

    public Controls controls() {
        return controls;
    }

    FrameMeter meter() {
        return meter;
    }

    public WorldView view() {
        return view;
    }

    public void setHudContent(HudContent content) {
        hudContent = content;
    }

    void setScale(float scale) {
        if (scale != hud.scale()) {
            hud.dispose();
            hud = new Hud(client, view, controls, meter, scale);
            view.live().cameraController().zoom().setScreenScale(scale);
        }
    }

    void frame(int widthPx, int heightPx) {
        long nowNanos = System.nanoTime();
        meter.begin(nowNanos);
        controls.update(nowNanos);
        client.update();
        audio.update();
        volume.save(client.sound());
        // A minimised window has no pixels, but the client must go on reading.
        if (widthPx > 0 && heightPx > 0) {
            Gdx.gl20.glViewport(0, 0, widthPx, heightPx);
            view.draw(widthPx, heightPx, nowNanos);
            hud.draw(widthPx, heightPx, nowNanos, hudContent);
        }
        meter.end(System.nanoTime());
    }

    void dispose() {
        hud.dispose();
        view.dispose();
        audio.close();
    }
}
