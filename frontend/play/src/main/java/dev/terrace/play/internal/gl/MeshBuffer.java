package dev.terrace.play.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.world.tile.Picture;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One mesh on the GPU, and the runs of its quads that share a page of the atlas. */
final class MeshBuffer {
    /** The most quads that 16-bit indices can address. */
    static final int MAX_QUADS_PER_DRAW = (1 << Short.SIZE) / Quad.CORNERS;

    private static final int TEXEL_AT = 2 * Float.BYTES;
    private static final int GROUND_AT = TEXEL_AT + 2 * Short.BYTES;
    private static final int COLOUR_AT = GROUND_AT + 2 * Short.BYTES;
    private static final int VERTEX_BYTES = COLOUR_AT + Integer.BYTES;
    private static final int QUAD_BYTES = Quad.CORNERS * VERTEX_BYTES;

    private final Gl gl;
    private final int buffer;
    private int revision;
    private final IntArrayList runEnds = new IntArrayList();
    private final List<AtlasPage> runPages = new ArrayList<>();

    MeshBuffer(Gl gl) {
        this.gl = gl;
        buffer = gl.genBuffer();
    }

    void upload(Mesh mesh, PictureAtlas atlas, UploadBuffer uploadBuffer, int usage) {
        revision = mesh.revision();
        findRuns(mesh, atlas);
        ByteBuffer vertices = uploadBuffer.take(mesh.size() * QUAD_BYTES);
        for (int quad = 0; quad < mesh.size(); quad++) {
            Picture picture = mesh.picture(quad);
            AtlasSlot slot = picture == null ? null : atlas.slotOf(picture);
            int u = slot == null ? 0 : slot.uSteps();
            int v = slot == null ? 0 : slot.vSteps();
            int colour = UploadBuffer.rgba(mesh.argb(quad));
            for (int corner = 0; corner < Quad.CORNERS; corner++) {
                vertices.putFloat(mesh.xPx(quad, corner))
                        .putFloat(mesh.yPx(quad, corner))
                        .putShort((short) (u + mesh.uSteps(quad, corner)))
                        .putShort((short) (v + mesh.vSteps(quad, corner)))
                        .putShort((short) mesh.groundXSteps(quad, corner))
                        .putShort((short) mesh.groundYSteps(quad, corner))
                        .putInt(colour);
            }
        }
        gl.bindBuffer(GL20.GL_ARRAY_BUFFER, buffer);
        gl.bufferData(GL20.GL_ARRAY_BUFFER, vertices.flip(), usage);
    }

    /** Whether the mesh has not been filled again since it was uploaded. */
    boolean isCurrent(Mesh mesh) {
        return revision == mesh.revision();
    }

    /** Binds the buffer so that index 0 is the first corner of the given quad. */
    void bind(int firstQuad) {
        int start = firstQuad * QUAD_BYTES;
        gl.bindBuffer(GL20.GL_ARRAY_BUFFER, buffer);
        gl.vertexAttribPointer(QuadShader.POSITION, 2, GL20.GL_FLOAT, false, VERTEX_BYTES, start);
        gl.vertexAttribPointer(QuadShader.TEXEL, 2, GL20.GL_UNSIGNED_SHORT, false, VERTEX_BYTES, start + TEXEL_AT);
        gl.vertexAttribPointer(QuadShader.GROUND, 2, GL20.GL_SHORT, false, VERTEX_BYTES, start + GROUND_AT);
        gl.vertexAttribPointer(QuadShader.COLOUR, 4, GL20.GL_UNSIGNED_BYTE, true, VERTEX_BYTES, start + COLOUR_AT);
    }

    /** The run that holds a quad. */
    int runOf(int quad) {
        int found = Arrays.binarySearch(runEnds.elements(), 0, runEnds.size(), quad);
        return found >= 0 ? found + 1 : -found - 1;
    }

    int runEnd(int run) {
        return runEnds.getInt(run);
    }

    AtlasPage runPage(int run) {
        return runPages.get(run);
    }

    void dispose() {
        gl.deleteBuffer(buffer);
    }

    // This must run before the vertices are written, because opening an atlas page uses the same upload buffer.
    @SuppressWarnings("ReferenceEquality") // There is one object for each page.
    private void findRuns(Mesh mesh, PictureAtlas atlas) {
        runEnds.clear();
        runPages.clear();
        for (int quad = 0; quad < mesh.size(); quad++) {
            Picture picture = mesh.picture(quad);
            AtlasPage page =
                    picture == null ? atlas.plainPage() : atlas.slotOf(picture).page();
            if (quad > 0 && page == runPages.get(runPages.size() - 1)) {
                runEnds.popInt();
            } else {
                runPages.add(page);
            }
            runEnds.add(quad + 1);
        }
    }
}
