package dev.terrace.desktop.internal.window;

import com.badlogic.gdx.Gdx;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.space.CellPos;
import java.util.concurrent.TimeUnit;

/** A player's view of a stepped server, drawn with the window's OpenGL. */
final class SteppedView implements AutoCloseable {
    static final int WIDTH_PX = 480;
    static final int HEIGHT_PX = 320;

    private static final String NAME = "Robin";

    /** How many ticks the camera and the light are given to come to rest. */
    private static final int EASING_TICKS = 12;

    final LiveScene live;

    private final SteppedWorld world;
    private final WorldView view;
    private long nowNanos;

    SteppedView(WorldFolder folder) {
        world = new SteppedWorld(folder, Game.NONE);
        view = new WorldView(
                world.connect(ClientOptions.of(NAME)).client(),
                Runnable::run,
                new WorkerImageDecoder(Runnable::run),
                SpriteSet.builtIn(),
                MeshStyle.inPlay(ViewMode.TOP),
                new GdxGl(Gdx.gl));
        live = view.live();
        settle();
    }

    void frame(long nanos) {
        nowNanos += nanos;
        view.draw(WIDTH_PX, HEIGHT_PX, nowNanos);
    }

    void turnIsometric() {
        live.setStyle(live.style().withView(ViewMode.ISO));
        settle();
    }

    void teleport(CellPos cell) {
        world.change(NAME, new ActorChange.Teleport(cell));
        settle();
    }

    /** The last frame, by Java2D. */
    int[] pixels() {
        return ImagePainter.pixelsOf(new ImagePainter(live.images()).paint(live.scene(), LiveScene.BACKGROUND_ARGB));
    }

    @Override
    public void close() {
        world.close();
    }

    private void settle() {
        for (int tick = 0;
                tick < EASING_TICKS
                        || !world.server().isIdle()
                        || !view.painter().isComplete();
                tick++) {
            world.tick();
            frame(TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS));
        }
    }
}
