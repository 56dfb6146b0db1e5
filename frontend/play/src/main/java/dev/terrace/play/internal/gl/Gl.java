package dev.terrace.play.internal.gl;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of OpenGL ES 2.0 that the painter uses, which a window and WebGL both have. Names and arguments are
 * OpenGL's, and textures hold bytes of red, green, blue and alpha.
 */
public interface Gl {
    int maxTextureSidePx();

    /** Compiles and links a program, or throws a {@link TerraceException}. Each attribute gets its index as its location. */
    int createProgram(String vertexShader, String fragmentShader, List<String> attributes);

    void deleteProgram(int program);

    void useProgram(int program);

    int getUniformLocation(int program, String name);

    void uniform1i(int location, int x);

    void uniform2f(int location, float x, float y);

    void uniform4f(int location, float x, float y, float z, float w);

    int genBuffer();

    void deleteBuffer(int buffer);

    void bindBuffer(int target, int buffer);

    void bufferData(int target, ByteBuffer data, int usage);

    void enableVertexAttribArray(int index);

    void vertexAttribPointer(int index, int size, int type, boolean normalized, int strideBytes, int offsetBytes);

    int genTexture();

    void deleteTexture(int texture);

    void activeTexture(int unit);

    void bindTexture(int target, int texture);

    void texParameteri(int target, int name, int value);

    void texImage2D(int width, int height, @Nullable ByteBuffer rgba);

    void texSubImage2D(int x, int y, int width, int height, ByteBuffer rgba);

    void enable(int capability);

    void blendFuncSeparate(int sourceColour, int targetColour, int sourceAlpha, int targetAlpha);

    void clearColor(float red, float green, float blue, float alpha);

    void clear(int mask);

    void drawElements(int mode, int count, int type, int offsetBytes);

    /** Ends a frame that used blending and so many attributes. A context that other code shares is left as that expects it. */
    void endFrame(int attributes);
}
