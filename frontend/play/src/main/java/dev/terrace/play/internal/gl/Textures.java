package dev.terrace.play.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Creates and fills textures. */
final class Textures {
    private Textures() {}

    /** Makes a texture whose edge repeats outwards, and leaves it bound. */
    static int create(GL20 gl, int filter) {
        int texture = gl.glGenTexture();
        gl.glBindTexture(GL20.GL_TEXTURE_2D, texture);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_MIN_FILTER, filter);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_MAG_FILTER, filter);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_WRAP_S, GL20.GL_CLAMP_TO_EDGE);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_WRAP_T, GL20.GL_CLAMP_TO_EDGE);
        return texture;
    }

    /** Gives the bound texture its size, and its content if there is any. */
    static void fill(GL20 gl, int width, int height, @Nullable ByteBuffer rgba) {
        gl.glTexImage2D(
                GL20.GL_TEXTURE_2D, 0, GL20.GL_RGBA, width, height, 0, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, rgba);
    }
}
