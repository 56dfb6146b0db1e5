package dev.terrace.desktop.internal;

import com.badlogic.gdx.graphics.GL20;
import java.nio.Buffer;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.implementation.StubMethod;
import net.bytebuddy.matcher.ElementMatchers;

/** A GL that draws nothing and allocates nothing, and counts what it is given. */
public abstract class CountingGl implements GL20 {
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
    public int glGenBuffer() {
        return ++liveBuffers;
    }

    @Override
    public void glDeleteBuffer(int buffer) {
        liveBuffers--;
    }

    @Override
    public int glGenTexture() {
        return ++liveTextures;
    }

    @Override
    public void glDeleteTexture(int texture) {
        liveTextures--;
    }

    @Override
    public void glBufferData(int target, int size, Buffer data, int usage) {
        staticUploads += target == GL_ARRAY_BUFFER && usage == GL_STATIC_DRAW ? 1 : 0;
    }
}
