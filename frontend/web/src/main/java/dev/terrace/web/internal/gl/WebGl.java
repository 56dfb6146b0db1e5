package dev.terrace.web.internal.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAGMENT_SHADER;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINK_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.MAX_TEXTURE_SIZE;
import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_SHADER;

import dev.terrace.play.internal.gl.Gl;
import dev.terrace.world.TerraceException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLTexture;
import org.teavm.jso.webgl.WebGLUniformLocation;

/**
 * The painter's OpenGL calls, made on one WebGL context until that is lost. Nothing else uses the context, so its state lasts from
 * frame to frame, and the calls that would set it again are left out.
 */
final class WebGl implements Gl {
    private static final int PROGRAM_PART = 0;
    private static final int UNIT_PART = 1;
    private static final int CAPABILITY_PART = 2;
    private static final int BLEND_PART = 3;
    private static final int CLEAR_COLOUR_PART = 4;

    private final WebGLRenderingContext gl;
    private final NumberedObjects objects = new NumberedObjects();
    private final GlStateCache settings = new GlStateCache();
    private final GlStateCache uniforms = new GlStateCache();
    private final GlStateCache attributeArrays = new GlStateCache();
    private final GlStateCache buffersByTarget = new GlStateCache();
    private final GlStateCache texturesByUnit = new GlStateCache();
    private int textureUnit;

    WebGl(WebGLRenderingContext gl) {
        this.gl = gl;
    }

    @Override
    public int maxTextureSidePx() {
        return gl.getParameteri(MAX_TEXTURE_SIZE);
    }

    @Override
    public int createProgram(String vertexShader, String fragmentShader, List<String> attributes) {
        WebGLProgram program = gl.createProgram();
        attach(program, VERTEX_SHADER, vertexShader);
        attach(program, FRAGMENT_SHADER, fragmentShader);
        for (int i = 0; i < attributes.size(); i++) {
            gl.bindAttribLocation(program, i, attributes.get(i));
        }
        gl.linkProgram(program);
        if (!gl.isContextLost() && !gl.getProgramParameterb(program, LINK_STATUS)) {
            throw new TerraceException("the graphics driver refuses the shader: " + gl.getProgramInfoLog(program));
        }
        return objects.add(program);
    }

    @Override
    public void deleteProgram(int program) {
        gl.deleteProgram((WebGLProgram) objects.remove(program));
        settings.forget();
    }

    @Override
    public void useProgram(int program) {
        if (settings.change(PROGRAM_PART, program)) {
            gl.useProgram((WebGLProgram) objects.get(program));
        }
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return objects.add(gl.getUniformLocation((WebGLProgram) objects.get(program), name));
    }

    @Override
    public void uniform1i(int location, int x) {
        gl.uniform1i((WebGLUniformLocation) objects.get(location), x);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        if (uniforms.change(location, x, y, 0, 0)) {
            gl.uniform2f((WebGLUniformLocation) objects.get(location), x, y);
        }
    }

    @Override
    public void uniform4f(int location, float x, float y, float z, float w) {
        if (uniforms.change(location, x, y, z, w)) {
            gl.uniform4f((WebGLUniformLocation) objects.get(location), x, y, z, w);
        }
    }

    @Override
    public int genBuffer() {
        return objects.add(gl.createBuffer());
    }

    @Override
    public void deleteBuffer(int buffer) {
        gl.deleteBuffer((WebGLBuffer) objects.remove(buffer));
        buffersByTarget.forget();
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        if (buffersByTarget.change(target - ARRAY_BUFFER, buffer)) {
            gl.bindBuffer(target, (WebGLBuffer) objects.get(buffer));
        }
    }

    @Override
    public void bufferData(int target, ByteBuffer data, int usage) {
        gl.bufferData(target, viewOf(data), usage);
    }

    @Override
    public void enableVertexAttribArray(int index) {
        if (attributeArrays.change(index, 1)) {
            gl.enableVertexAttribArray(index);
        }
    }

    @Override
    public void vertexAttribPointer(
            int index, int size, int type, boolean normalized, int strideBytes, int offsetBytes) {
        gl.vertexAttribPointer(index, size, type, normalized, strideBytes, offsetBytes);
    }

    @Override
    public int genTexture() {
        return objects.add(gl.createTexture());
    }

    @Override
    public void deleteTexture(int texture) {
        gl.deleteTexture((WebGLTexture) objects.remove(texture));
        texturesByUnit.forget();
    }

    @Override
    public void activeTexture(int unit) {
        textureUnit = unit - TEXTURE0;
    }

    @Override
    public void bindTexture(int target, int texture) {
        if (texturesByUnit.change(textureUnit, texture)) {
            selectUnit();
            gl.bindTexture(target, (WebGLTexture) objects.get(texture));
        }
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        selectUnit();
        gl.texParameteri(target, name, value);
    }

    @Override
    public void texImage2D(int width, int height, @Nullable ByteBuffer rgba) {
        selectUnit();
        gl.texImage2D(TEXTURE_2D, 0, RGBA, width, height, 0, RGBA, UNSIGNED_BYTE, rgba == null ? null : viewOf(rgba));
    }

    @Override
    public void texSubImage2D(int x, int y, int width, int height, ByteBuffer rgba) {
        selectUnit();
        gl.texSubImage2D(TEXTURE_2D, 0, x, y, width, height, RGBA, UNSIGNED_BYTE, viewOf(rgba));
    }

    @Override
    public void enable(int capability) {
        if (settings.change(CAPABILITY_PART, capability)) {
            gl.enable(capability);
        }
    }

    @Override
    public void blendFuncSeparate(int sourceColour, int targetColour, int sourceAlpha, int targetAlpha) {
        if (settings.change(BLEND_PART, sourceColour, targetColour, sourceAlpha, targetAlpha)) {
            gl.blendFuncSeparate(sourceColour, targetColour, sourceAlpha, targetAlpha);
        }
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        if (settings.change(CLEAR_COLOUR_PART, red, green, blue, alpha)) {
            gl.clearColor(red, green, blue, alpha);
        }
    }

    @Override
    public void clear(int mask) {
        gl.clear(mask);
    }

    @Override
    public void drawElements(int mode, int count, int type, int offsetBytes) {
        gl.drawElements(mode, count, type, offsetBytes);
    }

    @Override
    public void endFrame(int attributes) {}

    /** A texture unit is made active only for a call that depends on it. */
    private void selectUnit() {
        if (settings.change(UNIT_PART, textureUnit)) {
            gl.activeTexture(TEXTURE0 + textureUnit);
        }
    }

    private void attach(WebGLProgram program, int kind, String source) {
        WebGLShader shader = gl.createShader(kind);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        gl.deleteShader(shader);
    }

    /** The buffer's remaining bytes, without a copy. */
    private static Uint8Array viewOf(ByteBuffer buffer) {
        Uint8Array whole = Uint8Array.fromJavaBuffer(buffer);
        return new Uint8Array(whole.getBuffer(), whole.getByteOffset() + buffer.position(), buffer.remaining());
    }
}
