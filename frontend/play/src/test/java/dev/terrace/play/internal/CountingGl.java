package dev.terrace.play.internal;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.play.internal.gl.Gl;
import java.nio.ByteBuffer;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.implementation.StubMethod;
import net.bytebuddy.matcher.ElementMatchers;

/** A GL that draws nothing and allocates nothing, and counts what it is given. */
public abstract class CountingGl implements Gl {
    public int liveBuffers;
    public int liveTextures;
    public int staticUploads;

    public static CountingGl create() {
        try {
            return new ByteBuddy()
                    .subclass(CountingGl.class)
                    .method(ElementMatchers.isAbstract())
                    .intercept(StubMethod.INSTANCE)
                    .make()
                    .load(CountingGl.class.getClassLoader())
                    .getLoaded()
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the stub cannot be made", e);
        }
    }

    @Override
    public int maxTextureSidePx() {
        return 2048;
    }

    @Override
    public int genBuffer() {
        return ++liveBuffers;
    }

    @Override
    public void deleteBuffer(int buffer) {
        liveBuffers--;
    }

    @Override
    public int genTexture() {
        return ++liveTextures;
    }

    @Override
    public void deleteTexture(int texture) {
        liveTextures--;
    }

    @Override
    public void bufferData(int target, ByteBuffer data, int usage) {
        staticUploads += target == GL20.GL_ARRAY_BUFFER && usage == GL20.GL_STATIC_DRAW ? 1 : 0;
    }
}
