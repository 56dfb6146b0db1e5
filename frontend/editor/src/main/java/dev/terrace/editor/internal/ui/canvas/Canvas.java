package dev.terrace.editor.internal.ui.canvas;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import dev.terrace.desktop.internal.view.Eye;
import dev.terrace.desktop.internal.view.LiveScene;
import dev.terrace.desktop.internal.view.WorldView;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.Bench;
import dev.terrace.editor.internal.tool.Pointer;
import dev.terrace.editor.internal.ui.kit.HeldKeys;
import dev.terrace.editor.internal.ui.kit.Theme;
import dev.terrace.editor.internal.ui.kit.TilePictures;
import dev.terrace.editor.internal.ui.kit.Widgets;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.Camera;
import dev.terrace.render.internal.view.View;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The map, drawn by the game's renderer. It hands the mouse to the editor's tool, and pans and zooms. */
public final class Canvas extends Widget {
    private static final float PAN_PER_SECOND = 700;
    private static final float REACH = 7;

    private final Editor editor;
    private final Bench bench;
    private final WorldView view;
    private final Eye eye;
    private final HeldKeys keys;
    private final float scale;
    private final Set<Aid> aids = EnumSet.of(Aid.TILE_GRID, Aid.OBJECT_MARKS);
    private final Sketch sketch;
    private final Guides guides;
    private final Markers markers;
    private final Vector2 mousePx = new Vector2();
    private boolean hovered;
    private int heldButton = -1;
    private boolean panning;
    private float scrolled;
    private @Nullable Point zoomAnchor;
    private String mapName = "";
    private @Nullable CellPos arrival;

    public Canvas(Editor editor, WorldView view, TilePictures pictures, HeldKeys keys, float scale) {
        this.editor = editor;
        this.view = view;
        this.keys = keys;
        this.scale = scale;
        bench = editor.bench();
        eye = view.live().eye();
        sketch = new Sketch(this, eye.camera(), scale);
        guides = new Guides(editor, sketch, aids);
        markers = new Markers(editor, sketch, pictures);
        addListener(new Mouse());
        Widgets.takeWheelUnderMouse(this);
    }

    public Eye eye() {
        return eye;
    }

    public boolean shows(Aid aid) {
        return aids.contains(aid);
    }

    public void toggle(Aid aid) {
        if (!aids.remove(aid)) {
            aids.add(aid);
        }
    }

    public CellPos middle() {
        return new CellPos(eye.cellX(), eye.cellY(), bench.z());
    }

    /** The cell under the mouse, or else the one in the middle. */
    public CellPos pointedAt() {
        return hovered ? pointer().cell() : middle();
    }

    public void lookAt(CellPos cell) {
        zoomAnchor = null;
        eye.jumpTo(cell.x(), cell.y());
        editor.goToLevel(cell.z());
    }

    /** The same on any map. */
    public void lookAt(String map, CellPos cell) {
        if (map.equals(mapName)) {
            lookAt(cell);
        } else {
            editor.errands().goTo(map, null, () -> arrival = cell);
        }
    }

    /** Paints the world into this widget's part of the window. Call it before the stage is drawn. */
    public void paintWorld(long nowNanos) {
        Vector2 corner = localToStageCoordinates(new Vector2());
        int widthPx = Math.round(getWidth() * scale);
        int heightPx = Math.round(getHeight() * scale);
        LiveScene live = view.live();
        if (editor.isReady()) {
            followEditor(live);
        }
        double zoom = eye.camera().zoom();
        live.update(widthPx, heightPx, nowNanos);
        if (zoomAnchor != null && zoom != eye.camera().zoom()) {
            eye.pan(
                    eye.camera().screenX(zoomAnchor) - mousePx.x,
                    eye.camera().screenY(zoomAnchor, bench.z()) - mousePx.y);
            live.update(widthPx, heightPx, nowNanos);
        } else {
            zoomAnchor = null;
        }
        Gdx.gl20.glViewport(Math.round(corner.x * scale), Math.round(corner.y * scale), widthPx, heightPx);
        view.painter().paint(live.scene(), Theme.CANVAS);
        bench.setView(sketch.cellsInView(bench.z()));
        if (hovered || heldButton >= 0) {
            point();
        }
    }

    @Override
    public void act(float seconds) {
        super.act(seconds);
        if (getStage().getKeyboardFocus() == null && !keys.shift() && !keys.control()) {
            float stepPx = PAN_PER_SECOND * scale * seconds;
            int across = Boolean.compare(keys.has(Keys.RIGHT), keys.has(Keys.LEFT));
            int down = Boolean.compare(keys.has(Keys.DOWN), keys.has(Keys.UP));
            if (across != 0 || down != 0) {
                eye.pan(across * stepPx, down * stepPx);
            }
        }
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        batch.flush();
        if (editor.isReady() && clipBegin()) {
            sketch.begin(batch, bench.z());
            markers.drawPending();
            guides.draw();
            markers.draw(shows(Aid.OBJECT_MARKS), (hovered || heldButton >= 0) && !panning);
            batch.flush();
            clipEnd();
        }
    }

    private void followEditor(LiveScene live) {
        if (!mapName.equals(bench.map().name())) {
            mapName = bench.map().name();
            lookAt(arrival != null ? arrival : requireNonNull(bench.map().spawn()));
            arrival = null;
        }
        eye.jumpToLevel(bench.z());
        live.levels().setCutsAway(true);
        live.setDaylight(!shows(Aid.LIGHTING));
        Map<Integer, Boolean> shown = new HashMap<>();
        bench.level().layers().stream()
                .filter(layer -> layer.solid() || bench.shows(layer) != layer.visible())
                .forEach(layer -> shown.put(layer.id(), bench.shows(layer)));
        MeshStyle style =
                MeshStyle.inPlay(shows(Aid.ISOMETRIC) ? View.ISO : View.TOP).showing(shown);
        if (!style.equals(live.style())) {
            live.setStyle(style);
        }
    }

    private Pointer pointer() {
        Camera camera = eye.camera();
        long reach =
                (long) (REACH * scale / camera.zoom() / camera.projection().uprightCellPx() * Point.SUBUNITS_PER_CELL);
        return new Pointer(
                sketch.cellAt(mousePx.x, mousePx.y, bench.z()),
                sketch.placeAt(mousePx.x, mousePx.y, bench.z()),
                reach,
                keys.shift(),
                keys.control());
    }

    private void point() {
        if (editor.isReady() && !pointer().equals(editor.pointer())) {
            editor.move(pointer());
        }
    }

    private final class Mouse extends InputListener {
        @Override
        public boolean touchDown(InputEvent event, float x, float y, int finger, int button) {
            if (heldButton >= 0 || !editor.isReady()) {
                return false;
            }
            Widgets.dropFocus(getStage());
            track(x, y);
            heldButton = button;
            panning = button == Buttons.MIDDLE || keys.has(Keys.SPACE);
            if (!panning) {
                editor.press(pointer(), button == Buttons.RIGHT);
            }
            return true;
        }

        @Override
        public void touchDragged(InputEvent event, float x, float y, int finger) {
            Vector2 before = mousePx.cpy();
            track(x, y);
            if (panning) {
                eye.pan(before.x - mousePx.x, before.y - mousePx.y);
            } else {
                point();
            }
        }

        @Override
        public void touchUp(InputEvent event, float x, float y, int finger, int button) {
            if (event.isTouchFocusCancel()) {
                editor.endGesture();
            } else if (!panning) {
                track(x, y);
                editor.release(pointer());
            }
            heldButton = -1;
            panning = false;
        }

        @Override
        public boolean mouseMoved(InputEvent event, float x, float y) {
            track(x, y);
            point();
            return false;
        }

        @Override
        public void exit(InputEvent event, float x, float y, int finger, @Nullable Actor to) {
            hovered &= finger >= 0;
        }

        /** A touchpad sends small parts of a notch, which add up. */
        @Override
        public boolean scrolled(InputEvent event, float x, float y, float across, float down) {
            scrolled += down;
            int notches = (int) scrolled;
            scrolled -= (float) notches;
            zoomAnchor = pointer().place();
            eye.zoom().step(-notches);
            return true;
        }

        private void track(float x, float y) {
            hovered = hit(x, y, false) != null;
            mousePx.set(x * scale, (getHeight() - y) * scale);
        }
    }
}
