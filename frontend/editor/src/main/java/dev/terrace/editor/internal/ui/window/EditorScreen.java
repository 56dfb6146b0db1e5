package dev.terrace.editor.internal.ui.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Stack;
import com.badlogic.gdx.scenes.scene2d.ui.Value;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.client.internal.GameClient;
import dev.terrace.desktop.internal.window.GdxGl;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.desktop.internal.window.WorkerImageDecoder;
import dev.terrace.editor.internal.files.MapFiles;
import dev.terrace.editor.internal.manage.KeptEdits;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.canvas.MapCanvas;
import dev.terrace.editor.internal.ui.canvas.ViewOption;
import dev.terrace.editor.internal.ui.command.EditorActions;
import dev.terrace.editor.internal.ui.command.KeyboardLayout;
import dev.terrace.editor.internal.ui.command.Shortcuts;
import dev.terrace.editor.internal.ui.dialog.KeptEditsDialog;
import dev.terrace.editor.internal.ui.dialog.TileDialogs;
import dev.terrace.editor.internal.ui.dialog.TransferDialogs;
import dev.terrace.editor.internal.ui.panel.MapPanel;
import dev.terrace.editor.internal.ui.panel.NoticePanel;
import dev.terrace.editor.internal.ui.panel.SidePanel;
import dev.terrace.editor.internal.ui.panel.SnapshotBanner;
import dev.terrace.editor.internal.ui.panel.StatusBar;
import dev.terrace.editor.internal.ui.panel.TopBars;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.editor.internal.ui.widget.HeldKeys;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.ViewMode;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Puts the editor's parts together, and runs its frames. It needs an open window. */
final class EditorScreen implements EditorActions.Window {
    private static final float LEFT_WIDTH = 212;
    private static final float LEAST_RIGHT_WIDTH = 292;
    private static final float RIGHT_SHARE = 0.225f;
    private static final float LONGEST_STEP_SECONDS = 0.1f;
    private static final long QUIT_PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final GameClient client;
    private final WindowOptions options;
    private final float scale;
    private final Theme theme;
    private final Stage stage;
    private final WorldView view;
    private final TileTextures pictures;
    private final NoticePanel notices;
    private final Editor editor;
    private final KeptEdits keptEdits;
    private final MapCanvas canvas;
    private final TileDialogs tileDialogs;
    private final TransferDialogs transfers;
    private final SidePanel side;
    private final HeldKeys keys = new HeldKeys();
    private final InputMultiplexer input;
    private final VisTable root;
    private final FrameRateLimiter pace = new FrameRateLimiter();
    private @Nullable Playtest playtest;
    private String title = "";
    private boolean opened;
    private @Nullable Long quitByNanos;
    private boolean hasOfferedKeptEdits;

    EditorScreen(
            JoinedClient connection,
            WindowOptions options,
            Path tilesetLinks,
            Path keptFolder,
            @Nullable MapFiles files,
            float scale) {
        this.options = options;
        this.scale = scale;
        client = connection.client();
        theme = new Theme(scale);
        root = new VisTable();
        ScreenViewport viewport = new ScreenViewport();
        viewport.setUnitsPerPixel(1 / scale);
        stage = new Stage(viewport);
        view = new WorldView(
                client,
                connection.workers(),
                new WorkerImageDecoder(connection.imageWorkers()),
                options.sprites(),
                MeshStyle.inPlay(ViewMode.TOP),
                new GdxGl(Gdx.gl20));
        view.live().cameraController().zoom().setScreenScale(scale);
        pictures = new TileTextures(view.live().images());
        notices = new NoticePanel(client);
        editor = new Editor(client, connection.workers(), System::nanoTime, notices::onNotice, tilesetLinks);
        keptEdits = new KeptEdits(client, editor.state(), System::nanoTime, keptFolder);
        canvas = new MapCanvas(editor, view, pictures, keys, scale);
        if (options.view() == ViewMode.ISO) {
            canvas.toggle(ViewOption.ISOMETRIC);
        }
        tileDialogs = new TileDialogs(editor, stage, pictures);
        transfers = new TransferDialogs(editor, stage, files);
        EditorActions actions = new EditorActions(editor, canvas, stage, tileDialogs, transfers, this);
        side = new SidePanel(editor, actions, canvas, pictures, keys);
        layOut(actions);
        input = new KeyboardLayout(pace, keys, new Shortcuts(actions, keys, stage), stage);
        takeInput();
    }

    void frame(int widthPx, int heightPx) {
        long nowNanos = System.nanoTime();
        if (playtest != null) {
            playtest.update(nowNanos);
        }
        client.update();
        editor.update();
        keptEdits.update();
        if (!hasOfferedKeptEdits && editor.isReady()) {
            hasOfferedKeptEdits = true;
            KeptEditsDialog.showIfAny(keptEdits, stage);
        }
        pace.update(playtest != null
                || editor.isBusy()
                || !client.map().workers().isIdle()
                || !view.painter().isComplete());
        showTitle();
        if (quitByNanos != null) {
            finishQuitting(quitByNanos);
        }
        // A minimised window has no pixels, but the client must go on reading.
        if (widthPx == 0 || heightPx == 0) {
            return;
        }
        if (playtest != null) {
            playtest.draw(widthPx, heightPx, nowNanos);
            if (playtest.isOver()) {
                stopPlaying(playtest);
            }
            return;
        }
        stage.getViewport().update(widthPx, heightPx, true);
        pictures.trim();
        stage.act(Math.min(LONGEST_STEP_SECONDS, Gdx.graphics.getDeltaTime()));
        root.validate();
        canvas.paintWorld(nowNanos);
        stage.getViewport().apply();
        stage.draw();
    }

    void openDropped(Path file) {
        editor.state()
                .attempt(
                        TransferDialogs.isMap(file)
                                ? () -> transfers.importFrom(file)
                                : () -> tileDialogs.addTileset(file));
    }

    @Override
    public void play() {
        Widgets.dropFocus(stage);
        editor.tools().endGesture();
        editor.requests().goTo(client.map().name(), canvas.pointedAt(), () -> {
            if (playtest == null) {

                playtest = new Playtest(client, view, options, scale, canvas.middle());
                Gdx.input.setInputProcessor(new InputMultiplexer(keys, playtest.input()));
            }
        });
    }

    @Override
    public void findTile() {
        side.findTile();
    }

    @Override
    public String shownTileset() {
        return side.shownTileset();
    }

    @Override
    public void findObject() {
        side.findObject();
    }

    @Override
    public void showFindings() {
        side.showFindings();
    }

    @Override
    public void showHistory() {
        side.showHistory();
    }

    @Override
    public void quit() {
        Widgets.dropFocus(stage);
        editor.tools().endGesture();
        if (playtest != null) {
            stopPlaying(playtest);
        }
        if (side.hasTypedText()) {
            FormDialog.ask(stage, "Quit?", "What you typed last is not a valid value.", "Quit without it", this::quit);
        } else {
            quitByNanos = System.nanoTime() + QUIT_PATIENCE_NANOS;
        }
    }

    /** Quits once all is stored, which usually takes a moment, and asks if that is not so by the deadline. */
    private void finishQuitting(long deadlineNanos) {
        boolean storing = client.endReason() == null && (client.pendingEdits().size() > 0 || editor.isBusy());
        if (storing && System.nanoTime() - deadlineNanos < 0) {
            return;
        }
        quitByNanos = null;
        boolean kept = editor.state().attempt(keptEdits::save);
        if (storing || !kept) {
            FormDialog.ask(
                    stage,
                    "Quit?",
                    "The server has not stored all your changes yet. "
                            + (kept
                                    ? "The edits that wait are kept, and offered at the next start. An upload or a change to the list of maps is not."
                                    : "They could not be kept on this computer either."),
                    "Quit anyway",
                    Gdx.app::exit);
        } else {
            Gdx.app.exit();
        }
    }

    void dispose() {
        // Some may have been answered, or made, while the question about quitting was open.
        editor.state().attempt(keptEdits::save);
        if (playtest != null) {
            playtest.dispose();
        }
        stage.dispose();
        pictures.dispose();
        view.dispose();
        theme.dispose();
    }

    private void layOut(EditorActions actions) {
        root.setFillParent(true);
        root.add(new TopBars(editor, actions)).colspan(3).growX().minWidth(0).row();
        root.add(new MapPanel(editor, actions, canvas))
                .width(LEFT_WIDTH)
                .growY()
                .minHeight(0)
                .prefHeight(0);
        root.add(new Stack(canvas, notices, new SnapshotBanner(editor)))
                .grow()
                .minSize(0)
                .prefSize(0);
        root.add(side)
                .width(new Value() {
                    @Override
                    public float get(@Nullable Actor context) {
                        return Math.max(LEAST_RIGHT_WIDTH, Math.round(root.getWidth() * RIGHT_SHARE));
                    }
                })
                .growY()
                .minHeight(0)
                .prefHeight(0)
                .row();
        root.add(new StatusBar(editor, canvas, side::hasTypedText))
                .colspan(3)
                .growX()
                .minWidth(0)
                .height(24);
        Widgets.dropFocusOnClicks(root);
        stage.addActor(root);
    }

    private void stopPlaying(Playtest ended) {
        playtest = null;
        ended.dispose();
        canvas.lookAt(ended.leftFrom());
        takeInput();
        editor.state().objects().tellOfPlay();
    }

    private void takeInput() {
        client.listen(notices);
        Gdx.input.setInputProcessor(input);
    }

    private void showTitle() {
        opened = editor.isReady() && (opened || editor.isLoaded());
        String now = options.title()
                + (!opened
                        ? ""
                        : ", " + (playtest != null ? "playing " : "editing ")
                                + Widgets.plain(client.map().name()));
        if (!now.equals(title)) {
            title = now;
            Gdx.graphics.setTitle(now);
        }
    }
}
