package dev.terrace.bench.internal.screen;

import com.badlogic.gdx.graphics.GL20;
import java.nio.Buffer;
import java.nio.IntBuffer;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.implementation.StubMethod;
import net.bytebuddy.matcher.ElementMatchers;

/** A graphics driver that reports success, draws nothing and counts quads. Terrace and libGDX both draw on it. */
public abstract class StubGl implements GL20 {
    private static final int INDICES_PER_QUAD = 6;

    private int quads;
    private int calls;

    /** Makes a stub from a generated class, since a reflective proxy would box every argument. */
    static StubGl create() throws ReflectiveOperationException {
        return new ByteBuddy()
                .subclass(StubGl.class)
                .method(ElementMatchers.isAbstract())
                .intercept(StubMethod.INSTANCE)
                .make()
                .load(StubGl.class.getClassLoader())
                .getLoaded()
                .getConstructor()
                .newInstance();
    }

    void beginFrame() {
        quads = 0;
        calls = 0;
    }

    int quads() {
        return quads;
    }

    int calls() {
        return calls;
    }

    @Override
    public void glDrawElements(int mode, int count, int type, int offset) {
        quads += count / INDICES_PER_QUAD;
        calls++;
    }

    @Override
    public void glDrawElements(int mode, int count, int type, Buffer indices) {
        glDrawElements(mode, count, type, 0);
    }

    @Override
    public int glCreateShader(int type) {
        return 1;
    }

    @Override
    public int glGenBuffer() {
        return 1;
    }

    @Override
    public int glCreateProgram() {
        return 1;
    }

    @Override
    public void glGetShaderiv(int shader, int name, IntBuffer answer) {
        answer.put(0, GL_TRUE);
    }

    @Override
    public void glGetProgramiv(int program, int name, IntBuffer answer) {
        answer.put(0, name == GL_LINK_STATUS ? GL_TRUE : 0);
    }
}
