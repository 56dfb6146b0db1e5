package dev.terrace.play.internal;

import com.badlogic.gdx.Input.Buttons;
import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.client.internal.GameClient;
import dev.terrace.play.internal.gl.Gl;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyBindingStore;
import dev.terrace.play.internal.keys.KeyBindings;
import dev.terrace.play.internal.view.ImageDecoder;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.paint.PngDecoder;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.concurrent.TimeUnit;

/** A player with a view and controls on a stepped server. */
public final class Viewer implements AutoCloseable {
    public static final int WIDTH_PX = 480;
    public static final int HEIGHT_PX = 320;
    public static final String NAME = "Robin";

    public static final ImageDecoder DECODER =
            (image, png, checkSize, done) -> done.accept(PngDecoder.decode(image.toString(), png, checkSize));

    /** The tiles' image comes with these, so that no test waits for it. */
    public static final SpriteSet SPRITES =
            new SpriteSet(BuiltInArt.load().sprites(), BuiltInArt.load().images());

    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);

    public final SteppedWorld world;
    public final SteppedPlayer player;
    public final GameClient client;
    public final WorldView view;
    public final LiveScene live;
    public final Controls controls;
    public final KeyBindingStore savedKeys = new MemoryKeyBindings();
    private long nowNanos;

    public Viewer(WorldFolder folder, ClientOptions seat, ViewMode start, Gl gl) {
        world = new SteppedWorld(folder, Game.NONE);
        player = world.connect(seat);
        client = player.client();
        view = new WorldView(client, Runnable::run, DECODER, SPRITES, MeshStyle.inPlay(start), gl);
        live = view.live();
        controls = new Controls(client, live, savedKeys, 0);
        settle();
    }

    /** One tick of the server, and one frame. */
    public void tick() {
        nowNanos += TICK_NANOS;
        controls.update(nowNanos);
        world.tick();
        view.draw(WIDTH_PX, HEIGHT_PX, nowNanos);
    }

    public void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
        }
    }

    /** One frame in which the server does nothing. */
    public void frame(long nanos) {
        nowNanos += nanos;
        controls.update(nowNanos);
        client.update();
        view.draw(WIDTH_PX, HEIGHT_PX, nowNanos);
    }

    /** Runs until all has arrived, is drawn, and has stopped moving. */
    public void settle() {
        for (int round = 0; round < 2 || !view.painter().isComplete(); round++) {
            do {
                tick();
            } while (!world.server().isIdle()
                    || client.commands().unanswered() > 0
                    || client.movement().goal() != null);
            for (int i = 0; i < 6; i++) {
                nowNanos += TICK_NANOS;
                world.tick();
            }
            frame(0);
        }
    }

    public void tap(int... keys) {
        for (int key : keys) {
            controls.keyDown(key);
            controls.keyUp(key);
            settle();
        }
    }

    public void click(double xPx, double yPx) {
        controls.touchDown((int) xPx, (int) yPx, 0, Buttons.LEFT);
        settle();
    }

    public void clickCell(int x, int y) {
        SceneCamera camera = live.cameraController().camera();
        click(
                camera.screenX(Point.centreOf(x, y)),
                camera.screenY(Point.centreOf(x, y), player.self().z()));
    }

    public void teleport(String name, int x, int y, int z) {
        world.change(name, new ActorChange.Teleport(new CellPos(x, y, z)));
        settle();
    }

    public void grantFlight(String name) {
        world.change(name, new ActorChange.Grant("wings", ActorState.FOREVER));
        settle();
    }

    public SteppedPlayer addPlayer(String name, int x, int y) {
        SteppedPlayer other = world.connect(ClientOptions.of(name));
        settle();
        teleport(name, x, y, 0);
        return other;
    }

    public CellPos position() {
        return player.self().position();
    }

    /** The last frame, by Java2D. */
    public int[] pixels() {
        return ImagePainter.pixelsOf(new ImagePainter(live.images()).paint(live.scene(), LiveScene.BACKGROUND_ARGB));
    }

    @Override
    public void close() {
        world.close();
    }

    private static final class MemoryKeyBindings implements KeyBindingStore {
        private KeyBindings saved = KeyBindings.USUAL;

        @Override
        public KeyBindings read() {
            return saved;
        }

        @Override
        public void write(KeyBindings bindings) {
            saved = bindings;
        }
    }
}
