package dev.terrace.desktop.internal.window;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Window;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3WindowAdapter;
import dev.terrace.world.internal.PlainText;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengles.GLES20;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs the renderer that loaded before a window shows, and refuses one that was not asked for. */
final class RendererCheck extends Lwjgl3WindowAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(RendererCheck.class);

    private final @Nullable Angle angle;

    RendererCheck(@Nullable Angle angle) {
        this.angle = angle;
    }

    @Override
    public void created(Lwjgl3Window window) {
        String renderer = text(GL11.GL_RENDERER);
        if (angle != null) {
            angle.requireRenderer(renderer);
        }
        LOG.info("Drawing with {}, version {}", renderer, text(GL11.GL_VERSION));
    }

    private String text(int name) {
        return PlainText.of(String.valueOf(angle == null ? GL11.glGetString(name) : GLES20.glGetString(name)));
    }
}
