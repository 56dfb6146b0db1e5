package dev.terrace.cli.internal.fuzz;

import dev.terrace.client.internal.GameClient;
import dev.terrace.desktop.internal.window.WorkerImageDecoder;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.play.internal.gl.Gl;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.ViewMode;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** All that a builder's window does with what its client holds: the editor, the meshers and both painters. */
final class Screen {
    private static final int WIDTH_PX = 96;
    private static final int HEIGHT_PX = 64;
    private static final int TEXTURE_SIDE_PX = 2048;
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final SpriteSet SPRITES = SpriteSet.builtIn();

    private final WorldView view;
    private final Editor editor;
    private long nowNanos;

    Screen(GameClient client, Path tilesetLinks) {
        view = new WorldView(
                client,
                Runnable::run,
                new WorkerImageDecoder(Runnable::run),
                SPRITES,
                MeshStyle.inPlay(ViewMode.TOP),
                idleGl());
        editor = new Editor(client, Runnable::run, () -> nowNanos, notice -> {}, tilesetLinks);
    }

    Editor editor() {
        return editor;
    }

    void frame() {
        nowNanos += FRAME_NANOS;
        editor.update();
        view.draw(WIDTH_PX, HEIGHT_PX, nowNanos);
    }

    /** Meshes everything again for a view, and paints that with Java2D too. */
    Scene paint(ViewMode mode) {
        LiveScene live = view.live();
        live.setStyle(live.style().withView(mode));
        for (int i = 0; i < 2; i++) {
            editor.client().update();
            frame();
        }
        new ImagePainter(live.images()).paint(live.scene(), LiveScene.BACKGROUND_ARGB);
        return live.scene();
    }

    /** The one number that it answers with serves as the largest texture, and as the name of anything. */
    private static Gl idleGl() {
        return (Gl) Proxy.newProxyInstance(
                Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (proxy, method, arguments) -> TEXTURE_SIDE_PX);
    }
}
