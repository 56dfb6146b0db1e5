package dev.terrace.web.internal;

import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyBindingStore;
import dev.terrace.play.internal.keys.KeyBindings;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.web.internal.gl.BrowserImageDecoder;
import dev.terrace.web.internal.gl.GameCanvas;
import dev.terrace.web.internal.input.KeyboardInput;
import dev.terrace.web.internal.net.BrowserKeyStore;
import dev.terrace.web.internal.platform.BrowserLimits;
import dev.terrace.web.internal.platform.FrameJobs;
import java.util.concurrent.TimeUnit;

/** One player's visit: the client, and what shows and steers it. */
final class PlaySession {
    private final FrameJobs jobs = new FrameJobs();
    private final GameCanvas canvas;
    private final GameClient client;
    private final WorldView view;
    private final Controls controls;

    PlaySession(GameCanvas canvas, Link.Dialer dialer, String name, ContentCache cache, SpriteSet sprites) {
        this.canvas = canvas;
        client = new GameClient(
                dialer, new ClientSetup(name, cache, jobs, System::nanoTime, true, "", new BrowserKeyStore()));
        client.resumeWhenDropped();
        view = new WorldView(
                client, jobs, new BrowserImageDecoder(), sprites, MeshStyle.inPlay(ViewMode.TOP), canvas.newGl());
        canvas.whenRestored(() -> view.replaceContext(canvas.newGl()));
        controls = new Controls(
                client,
                view.live(),
                new KeyBindingStore() {
                    @Override
                    public KeyBindings read() {
                        return KeyBindings.USUAL;
                    }

                    @Override
                    public void write(KeyBindings bindings) {}
                },
                System.nanoTime());
        var unused = new KeyboardInput(controls);
    }

    void frame() {
        long nowNanos = System.nanoTime();
        controls.update(nowNanos);
        client.update();
        if (canvas.beginFrame()) {
            view.live().cameraController().zoom().setScreenScale(canvas.scale());
            view.draw(canvas.widthPx(), canvas.heightPx(), nowNanos);
        }
        jobs.runUntil(System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(BrowserLimits.JOB_MS_PER_FRAME));
    }
}
