package dev.terrace.play.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Creates and fills textures. */
final class Textures {
    private Textures() {}

    /** Makes a texture whose edge repeats outwards, and leaves it bound. */
    static int create(Gl gl, int filter) {
        int texture = gl.genTexture();
        gl.bindTexture(GL20.GL_TEXTURE_2D, texture);
        gl.texParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_MIN_FILTER, filter);
        gl.texParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_MAG_FILTER, filter);
        gl.texParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_WRAP_S, GL20.GL_CLAMP_TO_EDGE);
        gl.texParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_WRAP_T, GL20.GL_CLAMP_TO_EDGE);
        return texture;
    }

    /** Gives the bound texture its size, and its content if there is any. */
    static void fill(Gl gl, int width, int height, @Nullable ByteBuffer rgba) {
        gl.texImage2D(width, height, rgba);
    }
}
