package dev.terrace.web.internal;

import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.media.AudioOutput;
import dev.terrace.play.internal.hud.StatusText;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.web.internal.dom.LiveText;
import dev.terrace.web.internal.dom.Subscriptions;
import dev.terrace.web.internal.gl.BrowserImageDecoder;
import dev.terrace.web.internal.gl.GameCanvas;
import dev.terrace.web.internal.hud.PageHud;
import dev.terrace.web.internal.input.GamepadInput;
import dev.terrace.web.internal.input.KeyboardInput;
import dev.terrace.web.internal.input.MouseInput;
import dev.terrace.web.internal.input.StoredKeyBindings;
import dev.terrace.web.internal.input.TouchInput;
import dev.terrace.web.internal.input.TouchStick;
import dev.terrace.web.internal.net.BrowserKeyStore;
import dev.terrace.web.internal.platform.BrowserLimits;
import dev.terrace.web.internal.platform.FrameJobs;
import java.util.concurrent.TimeUnit;

/** One player's visit: the client, and what shows and steers it. */
final class PlaySession {
    private final FrameJobs jobs = new FrameJobs();
    private final Subscriptions events = new Subscriptions();
    private final LiveText connection = new LiveText("connection");
    private final GameCanvas canvas;
    private final GameClient client;
    private final StatusText status;
    private final WorldView view;
    private final Controls controls;
    private final GamepadInput gamepad;
    private final PageHud hud;
    private boolean shown;
    private long lastFrameNanos;

    PlaySession(GameCanvas canvas, Link.Dialer dialer, PlayerLogin login, ContentCache cache, AudioOutput audio) {
        this.canvas = canvas;
        client = new GameClient(
                dialer,
                new ClientSetup(
                        login.name(), cache, jobs, System::nanoTime, true, login.password(), new BrowserKeyStore()));
        client.resumeWhenDropped();
        client.sound().setOutput(audio);
        status = new StatusText(client);
        view = new WorldView(
                client,
                jobs,
                new BrowserImageDecoder(),
                SpriteSet.builtIn(),
                MeshStyle.inPlay(ViewMode.TOP),
                canvas.newGl());
        events.on(canvas.element(), "webglcontextrestored", event -> view.replaceContext(canvas.newGl()));
        controls = new Controls(client, view.live(), new StoredKeyBindings(), System.nanoTime());
        gamepad = new GamepadInput(controls);
        hud = new PageHud(client, view.live(), controls, events);
    }

    GameClient client() {
        return client;
    }

    /** Whether the world has been on the screen. */
    boolean isShown() {
        return shown;
    }

    /** Whether the first picture of a map is awaited, after joining or after a portal. */
    boolean isLoading() {
        return !view.live().isShown();
    }

    /** Takes in what has arrived, with no drawing. */
    void catchUp() {
        update(System.nanoTime());
    }

    void frame(long startNanos) {
        gamepad.poll();
        update(startNanos);
        lastFrameNanos = startNanos;
        // What the client has just taken in is dated by its own clock, and must not lie in the picture's future.
        long nowNanos = System.nanoTime();
        boolean drawable = canvas.beginFrame();
        if (drawable) {
            view.live().cameraController().zoom().setScreenScale(canvas.scale());
            if (!shown) {
                view.prepare(canvas.widthPx(), canvas.heightPx(), nowNanos);
            }
            if (shown || view.live().isShown()) {
                view.draw(canvas.widthPx(), canvas.heightPx(), nowNanos);
            }
        }
        if (!shown && view.live().isShown()) {
            show();
        }
        RemoteActor self = client.actors().self();
        if (shown && drawable && self != null) {
            hud.update(self, canvas.scale(), nowNanos);
        } else if (self == null) {
            hud.forgetMap();
        }
        connection.set(canvas.isLost() ? "The browser took the graphics away. Waiting for them…" : status.connection());
    }

    void close() {
        events.cancelAll();
        client.sound().stop();
        client.close();
        hud.close();
        view.dispose();
        jobs.runUntil(System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(BrowserLimits.JOB_MS_PER_LOADING_FRAME));
    }

    private void show() {
        shown = true;
        PageState.PLAYING.enter();
        new KeyboardInput(controls).listen(events);
        new MouseInput(canvas, controls).listen(events);
        new TouchInput(canvas, client, controls).listen(events);
        new TouchStick(controls).listen(events);
        gamepad.listen(events);
    }

    /** A chunk takes several jobs, each of which the client starts when the last is done, so the two take turns. */
    private void update(long nowNanos) {
        controls.update(nowNanos);
        client.update();
        for (boolean hasTime = true; hasTime && !jobs.isEmpty(); client.update()) {
            hasTime = jobs.runUntil(nowNanos + jobNanos(nowNanos));
        }
    }

    /** A device with few frames gives each more time, or its terrain would come late as well. */
    private long jobNanos(long nowNanos) {
        long least = TimeUnit.MILLISECONDS.toNanos(BrowserLimits.JOB_MS_PER_FRAME);
        long most = TimeUnit.MILLISECONDS.toNanos(BrowserLimits.JOB_MS_PER_LOADING_FRAME);
        return isLoading() ? most : Math.max(least, Math.min(most, (nowNanos - lastFrameNanos) / 3));
    }
}
