package dev.terrace.desktop.internal.window;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.desktop.internal.play.Messages;
import dev.terrace.desktop.internal.view.LiveScene;
import dev.terrace.desktop.internal.view.SpriteSet;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.view.View;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.PixelSize;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Runs a client's frames with no display, and paints one of them with Java2D. */
public final class Snapshot {
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** The server sends something in each tick for as long as it has something to send. */
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(6 * Protocol.TICK_MS);

    private final GameClient client;
    private final LiveScene live;
    private final PixelSize size;

    public Snapshot(Connection connection, SpriteSet sprites, View view, PixelSize size) {
        this.size = size;
        client = connection.client();
        live = new LiveScene(client, Runnable::run, sprites, MeshStyle.inPlay(view));
    }

    /** Runs frames until terrain and images have stopped coming in. */
    public void awaitSurroundings() {
        KnownMap map = client.map();
        long startNanos = System.nanoTime();
        long version = 0;
        for (long busyNanos = startNanos; System.nanoTime() - busyNanos < QUIET_NANOS; frame()) {
            if (version == 0
                    || version != map.chunks().version()
                    || map.chunks().isDownloading()
                    || !map.images().isComplete()
                    || !map.workers().isIdle()) {
                version = map.chunks().version();
                busyNanos = System.nanoTime();
            }
            if (busyNanos - startNanos > TimeUnit.MILLISECONDS.toNanos(DesktopLimits.JOIN_TIMEOUT_MS)) {
                throw new TerraceException(
                        "the world did not arrive in " + DesktopLimits.JOIN_TIMEOUT_MS / 1000 + " seconds");
            }
        }
    }

    public void play(Duration time) {
        for (long startNanos = System.nanoTime(); System.nanoTime() - startNanos < time.toNanos(); ) {
            frame();
        }
    }

    /** The last frame. */
    public BufferedImage paint() {
        return new ImagePainter(live.images()).paint(live.scene(), LiveScene.BACKGROUND_ARGB);
    }

    private void frame() {
        LockSupport.parkNanos(FRAME_NANOS);
        client.update();
        String reason = client.endReason();
        if (reason != null) {
            throw new TerraceException("disconnected: " + Messages.shortened(reason));
        }
        live.update(size.widthPx(), size.heightPx(), System.nanoTime());
    }
}
