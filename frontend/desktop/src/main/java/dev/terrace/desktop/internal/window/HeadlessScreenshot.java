package dev.terrace.desktop.internal.window;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.play.internal.view.CameraController;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.ChunkPos;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Runs a client's frames with no display, and paints one of them with Java2D. */
public final class HeadlessScreenshot {
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final GameClient client;
    private final LiveScene live;
    private final PixelSize size;

    public HeadlessScreenshot(JoinedClient connection, SpriteSet sprites, ViewMode view, PixelSize size) {
        this.size = size;
        client = connection.client();
        live = new LiveScene(
                client, Runnable::run, new WorkerImageDecoder(Runnable::run), sprites, MeshStyle.inPlay(view));
    }

    /** Runs frames until all that the picture shows has arrived and is meshed. */
    public void awaitSurroundings() {
        long startNanos = System.nanoTime();
        do {
            if (System.nanoTime() - startNanos > TimeUnit.MILLISECONDS.toNanos(DesktopLimits.JOIN_TIMEOUT_MS)) {
                throw new TerraceException(
                        "the world did not arrive in " + DesktopLimits.JOIN_TIMEOUT_MS / 1000 + " seconds");
            }
            frame();
        } while (!hasSurroundings());
    }

    public void play(Duration time) {
        for (long startNanos = System.nanoTime(); System.nanoTime() - startNanos < time.toNanos(); ) {
            frame();
        }
    }

    /** Paints the last frame. */
    public BufferedImage paint() {
        return new ImagePainter(live.images()).paint(live.scene(), LiveScene.BACKGROUND_ARGB);
    }

    private void frame() {
        LockSupport.parkNanos(FRAME_NANOS);
        client.update();
        String reason = client.endReason();
        if (reason != null) {
            throw new TerraceException("disconnected: " + MessageLog.shortened(reason));
        }
        live.update(size.widthPx(), size.heightPx(), System.nanoTime());
    }

    private boolean hasSurroundings() {
        KnownMap map = client.map();
        return client.actors().self() != null
                && map.images().isComplete()
                && map.workers().isIdle()
                && !map.chunks().isDownloading()
                && IntStream.rangeClosed(
                                client.player().state().lowestLevel(),
                                client.player().state().highestLevel())
                        .allMatch(this::hasChunksOf);
    }

    /**
     * Whether the chunks in view on a level have arrived. Under fog and below the player there is no telling which will
     * come, so none are awaited.
     */
    private boolean hasChunksOf(int z) {
        Level level = client.map().definitions().level(z);
        int ownZ = requireNonNull(client.actors().self()).z();
        if (level == null) {
            return z != ownZ;
        }
        if (z < ownZ || level.policy().fog() != Fog.OPEN) {
            return true;
        }
        CameraController cameraController = live.cameraController();
        int reach = Math.min(
                cameraController.camera().reachCells(), client.welcome().maxViewDistanceCells());
        for (int y = cameraController.cellY() - reach; y <= cameraController.cellY() + reach; y++) {
            for (int x = cameraController.cellX() - reach; x <= cameraController.cellX() + reach; x++) {
                boolean inside = !(level.extent() instanceof Extent.Bounded bounded)
                        || bounded.box().contains(x, y);
                if (inside && client.map().chunks().content(ChunkPos.keyContaining(x, y, z)) == null) {
                    return false;
                }
            }
        }
        return true;
    }
}
