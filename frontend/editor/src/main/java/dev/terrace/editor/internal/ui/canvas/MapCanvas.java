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
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.MapPointer;
import dev.terrace.editor.internal.ui.widget.HeldKeys;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.play.internal.view.CameraController;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The map, drawn by the game's renderer. It hands the mouse to the editor's tool, and pans and zooms. */
public final class MapCanvas extends Widget {
    private static final float PAN_PER_SECOND = 700;
    private static final float REACH = 7;

    private final Editor editor;
    private final EditorState state;
    private final WorldView view;
    private final CameraController cameraController;
    private final HeldKeys keys;
    private final float scale;
    private final Set<ViewOption> options = EnumSet.of(ViewOption.TILE_GRID, ViewOption.OBJECT_MARKS);
    private final OverlayPainter overlay;
    private final GridOverlay guides;
    private final BuilderOverlay markers;
    private final Vector2 mousePx = new Vector2();
    private boolean hovered;
    private int heldButton = -1;
    private boolean panning;
    private float scrolled;
    private @Nullable Point zoomAnchor;
    private String mapName = "";
    private String shownSubject = "";
    private int shownZ;
    private @Nullable CellPos arrival;

    public MapCanvas(Editor editor, WorldView view, TileTextures pictures, HeldKeys keys, float scale) {
        this.editor = editor;
        this.view = view;
        this.keys = keys;
        this.scale = scale;
        state = editor.state();
        cameraController = view.live().cameraController();
        overlay = new OverlayPainter(this, cameraController.camera(), scale);
        guides = new GridOverlay(editor, overlay, options);
        markers = new BuilderOverlay(editor, overlay, pictures);
        addListener(new Mouse());
        Widgets.takeWheelUnderMouse(this);
    }

    public CameraController cameraController() {
        return cameraController;
    }

    public boolean shows(ViewOption option) {
        return options.contains(option);
    }

    public void toggle(ViewOption option) {
        if (!options.remove(option)) {
            options.add(option);
        }
    }

    public CellPos middle() {
        return new CellPos(cameraController.cellX(), cameraController.cellY(), state.z());
    }

    /** The cell under the mouse, or else the one in the middle. */
    public CellPos pointedAt() {
        return hovered ? pointer().cell() : middle();
    }

    public void lookAt(CellPos cell) {
        zoomAnchor = null;
        cameraController.jumpTo(cell.x(), cell.y());
        editor.levels().goToLevel(cell.z());
    }

    /** Looks at a cell of any map, going to that map first if need be. */
    public void lookAt(String map, CellPos cell) {
        if (map.equals(mapName)) {
            lookAt(cell);
        } else {
            editor.requests().goTo(map, null, () -> arrival = cell);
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
        double zoom = cameraController.camera().zoom();
        live.update(widthPx, heightPx, nowNanos);
        if (zoomAnchor != null && zoom != cameraController.camera().zoom()) {
            cameraController.pan(
                    cameraController.camera().screenX(zoomAnchor) - mousePx.x,
                    cameraController.camera().screenY(zoomAnchor, state.z()) - mousePx.y);
            live.update(widthPx, heightPx, nowNanos);
        } else {
            zoomAnchor = null;
        }
        Gdx.gl20.glViewport(Math.round(corner.x * scale), Math.round(corner.y * scale), widthPx, heightPx);
        view.painter().paint(live.scene(), Theme.CANVAS);
        state.setView(overlay.cellsInView(state.z()));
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
                cameraController.pan(across * stepPx, down * stepPx);
            }
        }
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        batch.flush();
        if (editor.isReady() && clipBegin()) {
            overlay.begin(batch, state.z());
            markers.drawPending();
            guides.draw();
            markers.draw(shows(ViewOption.OBJECT_MARKS), (hovered || heldButton >= 0) && !panning);
            batch.flush();
            clipEnd();
        }
    }

    private void followEditor(LiveScene live) {
        boolean arrived = !mapName.equals(state.map().name());
        if (arrived) {
            String subject = editor.snapshots().subject();
            boolean comparing = subject.equals(shownSubject);
            shownSubject = subject;
            mapName = state.map().name();
            CellPos spawn = requireNonNull(state.map().spawn());
            if (arrival != null) {
                lookAt(arrival);
            } else if (comparing) {
                // A snapshot and its map are seen from the same place, so that they can be compared.
                editor.levels().goToLevel(shownZ);
            } else {
                // The editor has chosen the level: that of the start, or that of an undo.
                zoomAnchor = null;
                cameraController.jumpTo(spawn.x(), spawn.y());
                state.setView(CellShapes.between(spawn, spawn));
            }
            arrival = null;
        }
        shownZ = state.z();
        CellPos changed = editor.highlight().takeFocus(state.view());
        if (changed != null) {
            lookAt(changed);
        }
        CellPos revealed = state.takeRevealed();
        if (revealed != null && (arrived || !state.view().contains(revealed.x(), revealed.y()))) {
            lookAt(revealed);
        }
        cameraController.jumpToLevel(state.z());
        live.levels().setCutsAway(true);
        live.setDaylight(!shows(ViewOption.LIGHTING));
        Map<Integer, Boolean> shown = new HashMap<>();
        state.level().layers().stream()
                .filter(layer -> layer.solid() || state.shows(layer) != layer.visible())
                .forEach(layer -> shown.put(layer.id(), state.shows(layer)));
        MeshStyle style = MeshStyle.inPlay(shows(ViewOption.ISOMETRIC) ? ViewMode.ISO : ViewMode.TOP)
                .showing(shown);
        if (!style.equals(live.style())) {
            live.setStyle(style);
        }
    }

    private MapPointer pointer() {
        SceneCamera camera = cameraController.camera();
        long reach =
                (long) (REACH * scale / camera.zoom() / camera.projection().uprightCellPx() * Point.SUBUNITS_PER_CELL);
        return new MapPointer(
                overlay.cellAt(mousePx.x, mousePx.y, state.z()),
                overlay.placeAt(mousePx.x, mousePx.y, state.z()),
                reach,
                keys.shift(),
                keys.control());
    }

    private void point() {
        if (editor.isReady() && !pointer().equals(editor.tools().pointer())) {
            editor.tools().move(pointer());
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
                editor.tools().press(pointer(), button == Buttons.RIGHT);
            }
            return true;
        }

        @Override
        public void touchDragged(InputEvent event, float x, float y, int finger) {
            Vector2 before = mousePx.cpy();
            track(x, y);
            if (panning) {
                cameraController.pan(before.x - mousePx.x, before.y - mousePx.y);
            } else {
                point();
            }
        }

        @Override
        public void touchUp(InputEvent event, float x, float y, int finger, int button) {
            if (event.isTouchFocusCancel()) {
                editor.tools().endGesture();
            } else if (!panning) {
                track(x, y);
                editor.tools().release(pointer());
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

        /** Zooms with the wheel. A touchpad sends fractions of a notch, which are added up. */
        @Override
        public boolean scrolled(InputEvent event, float x, float y, float across, float down) {
            scrolled += down;
            int notches = (int) scrolled;
            scrolled -= (float) notches;
            zoomAnchor = pointer().place();
            cameraController.zoom().step(-notches);
            return true;
        }

        private void track(float x, float y) {
            hovered = hit(x, y, false) != null;
            mousePx.set(x * scale, (getHeight() - y) * scale);
        }
    }
}
