package dev.terrace.play.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.paint.BitmapSource;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.scene.DrawList;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.world.map.Layer.Blend;
import dev.terrace.world.space.ChunkPos;

/**
 * Paints a scene into the present viewport, as {@link ImagePainter} paints it into an image. It allocates nothing
 * unless a mesh or a picture is new to it, and works on a {@link Gl} whose methods do nothing.
 */
public final class GlPainter {
    private final Gl gl;
    private final BitmapSource bitmaps;
    private final UploadBuffer uploadBuffer = new UploadBuffer();
    private final LightMap daylight = new LightMap();
    private final MeshBuffers meshes;
    private final LightTextures lights;
    private final QuadDrawer drawer;
    private final MeshBuffer actors;
    private PictureAtlas atlas;
    private boolean complete;
    private int revision;

    public GlPainter(Gl gl, BitmapSource bitmaps) {
        this.gl = gl;
        this.bitmaps = bitmaps;
        meshes = new MeshBuffers(gl, uploadBuffer);
        lights = new LightTextures(gl, uploadBuffer);
        drawer = new QuadDrawer(gl, uploadBuffer, lights);
        actors = new MeshBuffer(gl);
        atlas = new PictureAtlas(gl, uploadBuffer, bitmaps);
    }

    /** Paints a frame. Meshes that do not fit this frame's upload budget are left out, and appear in later frames. */
    public void paint(Scene scene, int backgroundArgb) {
        upload(scene);
        gl.clearColor(
                channel(backgroundArgb, 16),
                channel(backgroundArgb, 8),
                channel(backgroundArgb, 0),
                channel(backgroundArgb, 24));
        gl.clear(GL20.GL_COLOR_BUFFER_BIT);
        drawer.begin(scene.camera());
        DrawList list = scene.drawList();
        int painted = 0;
        for (int span = 0; span < list.size(); span++) {
            int due = scene.actorQuadsBefore(list.key(span), painted);
            drawActors(scene, painted, due);
            painted = due;
            drawSpan(scene, span);
        }
        drawActors(scene, painted, scene.actors().mesh().size());
        drawer.end();
    }

    /** Puts as much of a scene on the GPU as one frame may. Painting does this too. */
    public void upload(Scene scene) {
        gl.activeTexture(GL20.GL_TEXTURE0 + QuadShader.PICTURE_UNIT);
        if (!complete || revision != scene.revision()) {
            revision = scene.revision();
            complete = meshes.upload(scene, atlas);
        }
        actors.upload(scene.actors().mesh(), atlas, uploadBuffer, GL20.GL_STREAM_DRAW);
        atlas.refresh(scene.timeMs());
    }

    /** Whether the last frame left no mesh out. */
    public boolean isComplete() {
        return complete;
    }

    public boolean holds(Mesh mesh) {
        return meshes.get(mesh) != null;
    }

    /** Frees a mesh's buffer. Call it before the mesh is filled again. */
    public void release(Mesh mesh) {
        meshes.release(mesh);
        complete = false;
    }

    /** Frees all meshes and pictures, as for another map. */
    public void reset() {
        free();
        atlas = new PictureAtlas(gl, uploadBuffer, bitmaps);
        complete = false;
    }

    /** The number of draw calls in the last frame. */
    public int drawCalls() {
        return drawer.calls();
    }

    /** The number of quads drawn in the last frame. */
    public int quadsDrawn() {
        return drawer.quads();
    }

    public void dispose() {
        free();
        actors.dispose();
        drawer.dispose();
    }

    private void free() {
        meshes.clear();
        lights.clear();
        atlas.dispose();
    }

    private void drawSpan(Scene scene, int span) {
        DrawList list = scene.drawList();
        Mesh mesh = list.mesh(span);
        MeshBuffer buffer = meshes.get(mesh);
        if (buffer != null) {
            drawer.useMesh(buffer, mesh.chunk(), scene.light(ChunkPos.zOf(mesh.chunk())));
            drawer.useOffset(scene.offsetXPx(span), scene.offsetYPx(span));
            drawer.useBlend(list.blend(span));
            drawer.draw(list.firstQuad(span), list.endQuad(span));
        }
    }

    private void drawActors(Scene scene, int first, int end) {
        if (first < end) {
            drawer.useMesh(actors, scene.camera().origin(), daylight);
            drawer.useOffset(0, 0);
            drawer.useBlend(Blend.NORMAL);
            drawer.draw(first, end);
        }
    }

    private static float channel(int argb, int shift) {
        return (argb >> shift & 255) / 255f;
    }
}
