package dev.terrace.editor.internal.ui.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import dev.terrace.client.internal.GameClient;
import dev.terrace.desktop.internal.hud.FrameMeter;
import dev.terrace.desktop.internal.hud.Hud;
import dev.terrace.desktop.internal.hud.HudContent;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.world.space.CellPos;

/** Runs the game in the editor's window and on its connection, until F5 is pressed. */
final class Playtest {
    private final GameClient client;
    private final WorldView view;
    private final CellPos leftFrom;
    private final Controls controls;
    private final FrameMeter meter = new FrameMeter();
    private final Hud hud;
    private boolean over;

    /** {@code leftFrom} is the cell that the editor was looking at. */
    Playtest(GameClient client, WorldView view, WindowOptions options, float scale, CellPos leftFrom) {
        this.client = client;
        this.view = view;
        this.leftFrom = leftFrom;
        LiveScene live = view.live();
        live.setStyle(MeshStyle.inPlay(live.style().view()));
        live.setDaylight(false);
        live.levels().setCutsAway(false);
        live.cameraController().setFree(false);
        controls = new Controls(client, live, options.keys(), System.nanoTime());
        controls.messages().onNotice("F5 goes back to the editor.");
        hud = new Hud(client, view, controls, meter, scale);
    }

    InputProcessor input() {
        return new InputMultiplexer(
                new InputAdapter() {
                    @Override
                    public boolean keyDown(int key) {
                        over |= key == Keys.F5;
                        return over;
                    }
                },
                controls);
    }

    CellPos leftFrom() {
        return leftFrom;
    }

    boolean isOver() {
        return over || controls.stock().isOn(KeyAction.QUIT);
    }

    /** Reads the player's input. Call it before the client is updated. */
    void update(long nowNanos) {
        meter.begin(nowNanos);
        controls.update(nowNanos);
    }

    void draw(int widthPx, int heightPx, long nowNanos) {
        Gdx.gl20.glViewport(0, 0, widthPx, heightPx);
        view.draw(widthPx, heightPx, nowNanos);
        hud.draw(widthPx, heightPx, nowNanos, HudContent.STOCK);
        meter.end(System.nanoTime());
    }

    void dispose() {
        client.movement().stop();
        view.live().setMarks(sceneActors -> {});
        hud.dispose();
    }
}
