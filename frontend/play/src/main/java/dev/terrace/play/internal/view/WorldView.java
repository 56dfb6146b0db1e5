package dev.terrace.play.internal.view;

import dev.terrace.client.internal.GameClient;
import dev.terrace.play.internal.gl.Gl;
import dev.terrace.play.internal.gl.GlPainter;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.quad.Mesh;
import java.util.concurrent.Executor;

/** A client's world, drawn with OpenGL. It fits into any loop: update the client, then {@link #draw}. */
public final class WorldView {
    private GlPainter painter;
    private final LiveScene live;

    /** The workers mesh walls. {@code gl} may be a stub whose methods do nothing. */
    public WorldView(
            GameClient client, Executor workers, ImageDecoder decoder, SpriteSet sprites, MeshStyle style, Gl gl) {
        live = new LiveScene(client, workers, decoder, sprites, style, new MeshHolder() {
            @Override
            public boolean holds(Mesh mesh) {
                return painter().holds(mesh);
            }

            @Override
            public boolean lacks(Mesh mesh) {
                return !holds(mesh);
            }

            @Override
            public void release(Mesh mesh) {
                painter().release(mesh);
            }

            @Override
            public void reset() {
                painter().reset();
            }
        });
        painter = new GlPainter(gl, live.images());
    }

    /** Goes on with a new context, after the last one was lost with all that it held. */
    public void replaceContext(Gl gl) {
        painter = new GlPainter(gl, live.images());
    }

    public LiveScene live() {
        return live;
    }

    public GlPainter painter() {
        return painter;
    }

    /** Fills the present viewport, which has this size. */
    public void draw(int widthPx, int heightPx, long nowNanos) {
        painter.paint(live.update(widthPx, heightPx, nowNanos), LiveScene.BACKGROUND_ARGB);
    }

    /** Asks for and uploads what a viewport of this size needs, but draws nothing, for while nobody can see it. */
    public void prepare(int widthPx, int heightPx, long nowNanos) {
        painter.upload(live.update(widthPx, heightPx, nowNanos));
    }

    public void dispose() {
        painter.dispose();
    }
}
