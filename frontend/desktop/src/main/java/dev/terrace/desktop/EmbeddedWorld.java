package dev.terrace.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.terrace.desktop.game.ClientView;
import dev.terrace.desktop.game.ClientWorld;
import dev.terrace.desktop.internal.game.JoinedWorld;
import dev.terrace.desktop.internal.game.SceneView;
import dev.terrace.desktop.internal.window.GdxGl;
import dev.terrace.desktop.internal.window.WorkerImageDecoder;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.TerraceException;
import java.nio.IntBuffer;

/**
 * A streamed world inside a libGDX game that has its own loop. It reads no input and draws no HUD. Call all of it on
 * libGDX's render thread, which is then the frame thread. It needs libGDX's default GL 2.0 context, or ANGLE.
 */
public final class EmbeddedWorld implements Disposable {
    private final JoinedWorld world;
    private final WorldView painter;
    private final SceneView view;
    private final IntBuffer viewport = BufferUtils.newIntBuffer(16);

    private EmbeddedWorld(JoinedWorld world) {
        this.world = world;
        painter = new WorldView(
                world.client(),
                world.connection().workers(),
                new WorkerImageDecoder(world.connection().imageWorkers()),
                SpriteSet.builtIn(),
                MeshStyle.inPlay(ViewMode.TOP),
                new GdxGl(Gdx.gl20));
        // This aims the camera, so that the game can ask where things are before the first frame is drawn.
        painter.live().update(1, 1, System.nanoTime());
        view = new SceneView(world, painter.live());
    }

    /**
     * Waits until the server has placed the player. Call it in {@code create} or later.
     *
     * @throws TerraceException if the server cannot be joined
     */
    public static EmbeddedWorld join(Login login) {
        if (Gdx.gl20 == null) {
            throw new TerraceException("libGDX has no window yet: join in create() or later");
        }
        JoinedWorld world = login.join();
        try {
            return new EmbeddedWorld(world);
        } catch (RuntimeException e) {
            world.close();
            throw e;
        }
    }

    public ClientWorld world() {
        return world;
    }

    /**
     * The view of this world. Its points are pixels, counted from the top left of the rectangle that was last drawn.
     */
    public ClientView view() {
        return view;
    }

    /**
     * Sends what the player did, takes in what has arrived, and calls the handlers. It never waits. Call it in every
     * frame, after steering and before drawing, also while the world is not shown.
     */
    public void update() {
        world.client().update();
        world.dispatch();
    }

    /**
     * Fills a rectangle of the bound frame buffer, given as to {@code glViewport}: in pixels from the bottom left. Call
     * it outside any batch. It puts the viewport back, and leaves blending, culling and the depth and scissor tests
     * off.
     */
    public void draw(int xPx, int yPx, int widthPx, int heightPx) {
        if (widthPx <= 0 || heightPx <= 0) {
            return;
        }
        GL20 gl = Gdx.gl20;
        gl.glGetIntegerv(GL20.GL_VIEWPORT, viewport);
        gl.glViewport(xPx, yPx, widthPx, heightPx);
        gl.glScissor(xPx, yPx, widthPx, heightPx);
        gl.glEnable(GL20.GL_SCISSOR_TEST);
        gl.glDisable(GL20.GL_DEPTH_TEST);
        gl.glDisable(GL20.GL_CULL_FACE);
        painter.draw(widthPx, heightPx, System.nanoTime());
        gl.glDisable(GL20.GL_SCISSOR_TEST);
        gl.glViewport(viewport.get(0), viewport.get(1), viewport.get(2), viewport.get(3));
    }

    /** Leaves the server, and frees what is on the GPU. */
    @Override
    public void dispose() {
        try (world) {
            painter.dispose();
        }
    }
}
