package dev.terrace.bench.internal.screen;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.desktop.internal.window.GdxGl;
import dev.terrace.desktop.internal.window.WorkerImageDecoder;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;
import java.util.concurrent.Executor;

/** The game window's client and world view, without its HUD. The camera is free, as a world's owner may have it. */
final class TerraceViewer implements MapViewer {
    /** The scale of a screen on which cells of 16 pixels are shown unzoomed. */
    private static final double SCREEN_SCALE = 0.4;

    private final GameClient client;
    private final WorldView view;

    TerraceViewer(Link.Dialer dialer, Executor workers, Executor imageWorkers, GL20 gl, int mapSideCells) {
        ContentCache cache = new MemoryCache(ClientLimits.MEMORY_CACHE_BYTES);
        client = new GameClient(dialer, new ClientSetup("owner", cache, workers, System::nanoTime, true));
        view = new WorldView(
                client,
                workers,
                new WorkerImageDecoder(imageWorkers),
                SpriteSet.builtIn(),
                MeshStyle.inPlay(ViewMode.TOP),
                new GdxGl(gl));
        view.live().cameraController().zoom().setScreenScale(SCREEN_SCALE);
        view.live().cameraController().jumpTo(mapSideCells / 2, mapSideCells / 2);
    }

    @Override
    public void scrollBy(int acrossPx, int downPx) {
        view.live().cameraController().pan(acrossPx, downPx);
    }

    @Override
    public void frame() {
        client.update();
        view.draw(WIDTH_PX, HEIGHT_PX, System.nanoTime());
    }

    @Override
    public boolean isFull() {
        if (client.endReason() != null) {
            throw new TerraceException(client.endReason());
        }
        Scene scene = view.live().scene();
        SceneCamera camera = scene.camera();
        long across = chunksBetween(camera.cellXAt(0, 0, 0), camera.cellXAt(WIDTH_PX - 1, 0, 0));
        long down = chunksBetween(camera.cellYAt(0, 0, 0), camera.cellYAt(0, HEIGHT_PX - 1, 0));
        return camera.zoom() == 1
                && scene.meshCount() >= across * down
                && view.painter().isComplete()
                && hasSheet(scene);
    }

    private boolean hasSheet(Scene scene) {
        Picture picture = scene.drawList().mesh(0).picture(0);
        return picture != null
                && view.live().images().find(picture.frames().get(0).image()) != null;
    }

    private static long chunksBetween(long firstCell, long lastCell) {
        return (lastCell >> ChunkPos.SHIFT) - (firstCell >> ChunkPos.SHIFT) + 1;
    }
}
