package dev.terrace.desktop.internal.window;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.play.internal.gl.Gl;
import dev.terrace.world.TerraceException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The painter's OpenGL calls, made through libGDX. */
public record GdxGl(GL20 gl) implements Gl {
    /** The texture size that is assumed if the driver reports none. Every desktop GPU supports it. */
    private static final int LEAST_TEXTURE_SIDE_PX = 2048;

    @Override
    public int maxTextureSidePx() {
        IntBuffer answer = integer(LEAST_TEXTURE_SIDE_PX);
        gl.glGetIntegerv(GL20.GL_MAX_TEXTURE_SIZE, answer);
        return answer.get(0);
    }

    @Override
    public int createProgram(String vertexShader, String fragmentShader, List<String> attributes) {
        int program = gl.glCreateProgram();
        attach(program, GL20.GL_VERTEX_SHADER, vertexShader);
        attach(program, GL20.GL_FRAGMENT_SHADER, fragmentShader);
        for (int i = 0; i < attributes.size(); i++) {
            gl.glBindAttribLocation(program, i, attributes.get(i));
        }
        gl.glLinkProgram(program);
        IntBuffer linked = integer(GL20.GL_TRUE);
        gl.glGetProgramiv(program, GL20.GL_LINK_STATUS, linked);
        if (linked.get(0) == GL20.GL_FALSE) {
            throw new TerraceException("the graphics driver refuses the shader: "
                    + gl.glGetProgramInfoLog(program).strip().replace('\n', ' '));
        }
        return program;
    }

    @Override
    public void deleteProgram(int program) {
        gl.glDeleteProgram(program);
    }

    @Override
    public void useProgram(int program) {
        gl.glUseProgram(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return gl.glGetUniformLocation(program, name);
    }

    @Override
    public void uniform1i(int location, int x) {
        gl.glUniform1i(location, x);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        gl.glUniform2f(location, x, y);
    }

    @Override
    public void uniform4f(int location, float x, float y, float z, float w) {
        gl.glUniform4f(location, x, y, z, w);
    }

    @Override
    public int genBuffer() {
        return gl.glGenBuffer();
    }

    @Override
    public void deleteBuffer(int buffer) {
        gl.glDeleteBuffer(buffer);
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        gl.glBindBuffer(target, buffer);
    }

    @Override
    public void bufferData(int target, ByteBuffer data, int usage) {
        gl.glBufferData(target, data.remaining(), data, usage);
    }

    @Override
    public void enableVertexAttribArray(int index) {
        gl.glEnableVertexAttribArray(index);
    }

    @Override
    public void vertexAttribPointer(
            int index, int size, int type, boolean normalized, int strideBytes, int offsetBytes) {
        gl.glVertexAttribPointer(index, size, type, normalized, strideBytes, offsetBytes);
    }

    @Override
    public int genTexture() {
        return gl.glGenTexture();
    }

    @Override
    public void deleteTexture(int texture) {
        gl.glDeleteTexture(texture);
    }

    @Override
    public void activeTexture(int unit) {
        gl.glActiveTexture(unit);
    }

    @Override
    public void bindTexture(int target, int texture) {
        gl.glBindTexture(target, texture);
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        gl.glTexParameteri(target, name, value);
    }

    @Override
    public void texImage2D(int width, int height, @Nullable ByteBuffer rgba) {
        gl.glTexImage2D(
                GL20.GL_TEXTURE_2D, 0, GL20.GL_RGBA, width, height, 0, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, rgba);
    }

    @Override
    public void texSubImage2D(int x, int y, int width, int height, ByteBuffer rgba) {
        gl.glTexSubImage2D(GL20.GL_TEXTURE_2D, 0, x, y, width, height, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, rgba);
    }

    @Override
    public void enable(int capability) {
        gl.glEnable(capability);
    }

    @Override
    public void blendFuncSeparate(int sourceColour, int targetColour, int sourceAlpha, int targetAlpha) {
        gl.glBlendFuncSeparate(sourceColour, targetColour, sourceAlpha, targetAlpha);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        gl.glClearColor(red, green, blue, alpha);
    }

    @Override
    public void clear(int mask) {
        gl.glClear(mask);
    }

    @Override
    public void drawElements(int mode, int count, int type, int offsetBytes) {
        gl.glDrawElements(mode, count, type, offsetBytes);
    }

    /** Unbinds all that libGDX's own classes expect to find unbound. */
    @Override
    public void endFrame(int attributes) {
        for (int attribute = 0; attribute < attributes; attribute++) {
            gl.glDisableVertexAttribArray(attribute);
        }
        gl.glBindBuffer(GL20.GL_ARRAY_BUFFER, 0);
        gl.glBindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, 0);
        gl.glDisable(GL20.GL_BLEND);
    }

    private void attach(int program, int kind, String source) {
        int shader = gl.glCreateShader(kind);
        gl.glShaderSource(shader, source);
        gl.glCompileShader(shader);
        gl.glAttachShader(program, shader);
        gl.glDeleteShader(shader);
    }

    /** A buffer for the result of an integer query, which holds {@code preset} if the driver writes nothing. */
    private static IntBuffer integer(int preset) {
        return ByteBuffer.allocateDirect(16 * Integer.BYTES)
                .order(ByteOrder.nativeOrder())
                .asIntBuffer()
                .put(0, preset);
    }
}
