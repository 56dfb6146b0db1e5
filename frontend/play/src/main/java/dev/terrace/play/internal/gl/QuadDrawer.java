package dev.terrace.play.internal.gl;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.map.Layer.Blend;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Draws ranges of quads. It sets only the state that differs, and joins ranges that follow each other into one call.
 */
@SuppressWarnings("ReferenceEquality") // Buffers, pages and light maps are told apart by identity.
final class QuadDrawer {
    private static final short[] TWO_TRIANGLES = {0, 1, 3, 1, 2, 3};

    private final Gl gl;
    private final QuadShader shader;
    private final LightTextures lights;
    private final int indices;
    private @Nullable MeshBuffer buffer;
    private @Nullable AtlasPage page;
    private @Nullable LightMap light;
    private @Nullable Blend blend;
    private double offsetXPx;
    private double offsetYPx;
    private int baseQuad;
    private int firstQuad;
    private int endQuad;
    private int calls;
    private int quads;

    QuadDrawer(Gl gl, UploadBuffer uploadBuffer, LightTextures lights) {
        this.gl = gl;
        this.lights = lights;
        shader = new QuadShader(gl);
        indices = gl.genBuffer();
        ByteBuffer corners = uploadBuffer.take(MeshBuffer.MAX_QUADS_PER_DRAW * TWO_TRIANGLES.length * Short.BYTES);
        for (int quad = 0; quad < MeshBuffer.MAX_QUADS_PER_DRAW; quad++) {
            for (short corner : TWO_TRIANGLES) {
                corners.putShort((short) (quad * Quad.CORNERS + corner));
            }
        }
        gl.bindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, indices);
        gl.bufferData(GL20.GL_ELEMENT_ARRAY_BUFFER, corners.flip(), GL20.GL_STATIC_DRAW);
        gl.bindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, 0);
    }

    void begin(SceneCamera camera) {
        buffer = null;
        page = null;
        light = null;
        blend = null;
        offsetXPx = Double.NaN;
        calls = 0;
        quads = 0;
        shader.begin(camera);
        gl.enable(GL20.GL_BLEND);
        gl.bindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, indices);
        for (int attribute = 0; attribute < QuadShader.ATTRIBUTES; attribute++) {
            gl.enableVertexAttribArray(attribute);
        }
    }

    /** Selects the mesh for the next quads, with the key of its chunk and its light. */
    void useMesh(MeshBuffer next, long chunk, LightMap nextLight) {
        if (next != buffer) {
            flush();
            buffer = next;
            baseQuad = -1;
            if (nextLight != light || !nextLight.isUniform()) {
                shader.setLight(nextLight, chunk);
            }
            if (nextLight != light) {
                light = nextLight;
                lights.bind(nextLight);
            }
        }
    }

    void useOffset(double xPx, double yPx) {
        if (xPx != offsetXPx || yPx != offsetYPx) {
            flush();
            offsetXPx = xPx;
            offsetYPx = yPx;
            shader.setOffset(xPx, yPx);
        }
    }

    void useBlend(Blend next) {
        if (next != blend) {
            flush();
            blend = next;
            int source = next == Blend.MULTIPLY ? GL20.GL_DST_COLOR : GL20.GL_ONE;
            int destination = switch (next) {
                case NORMAL, MULTIPLY -> GL20.GL_ONE_MINUS_SRC_ALPHA;
                case ADD -> GL20.GL_ONE;
                case SCREEN -> GL20.GL_ONE_MINUS_SRC_COLOR;
            };
            gl.blendFuncSeparate(source, destination, GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        }
    }

    void draw(int first, int end) {
        if (first != endQuad) {
            flush();
            firstQuad = first;
        }
        endQuad = end;
    }

    void end() {
        flush();
        gl.endFrame(QuadShader.ATTRIBUTES);
    }

    int calls() {
        return calls;
    }

    int quads() {
        return quads;
    }

    void dispose() {
        gl.deleteBuffer(indices);
        shader.dispose();
    }

    private void flush() {
        while (firstQuad < endQuad) {
            MeshBuffer mesh = requireNonNull(buffer);
            int base = firstQuad - firstQuad % MeshBuffer.MAX_QUADS_PER_DRAW;
            if (base != baseQuad) {
                baseQuad = base;
                mesh.bind(base);
            }
            int run = mesh.runOf(firstQuad);
            usePage(mesh.runPage(run));
            int count = Math.min(Math.min(endQuad, mesh.runEnd(run)), base + MeshBuffer.MAX_QUADS_PER_DRAW) - firstQuad;
            int startBytes = (firstQuad - base) * TWO_TRIANGLES.length * Short.BYTES;
            gl.drawElements(GL20.GL_TRIANGLES, count * TWO_TRIANGLES.length, GL20.GL_UNSIGNED_SHORT, startBytes);
            firstQuad += count;
            quads += count;
            calls++;
        }
    }

    private void usePage(AtlasPage next) {
        if (next != page) {
            page = next;
            gl.bindTexture(GL20.GL_TEXTURE_2D, next.texture());
            shader.setPage(next);
        }
    }
}
