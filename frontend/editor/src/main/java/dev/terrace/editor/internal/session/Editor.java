package dev.terrace.editor.internal.session;

import dev.terrace.client.internal.GameClient;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.edit.UndoHistory;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.manage.BackgroundTasks;
import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.manage.SnapshotBrowser;
import dev.terrace.editor.internal.manage.StructureEditor;
import dev.terrace.editor.internal.manage.TilesetEditor;
import dev.terrace.editor.internal.manage.WorldRequests;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.MapPointer;
import dev.terrace.editor.internal.tool.ObjectCopies;
import dev.terrace.editor.internal.tool.Tool;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.editor.internal.tool.ToolPreview;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.message.MapOutline;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One builder's editor, which a window or a test drives. Call it only on the client's frame thread. */
public final class Editor {
    private static final long SEND_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);
    private static final long LOOK_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final GameClient client;
    private final LongSupplier clockNanos;
    private final EditorState state;
    private final StructureEditor structure;
    private final WorldRequests requests;
    private final BackgroundTasks tasks;
    private final TilesetEditor tilesets;
    private final Clipboard clipboard;
    private final SnapshotBrowser snapshots;
    private final ChangeHighlight highlight;
    private final PortalLinker portals;
    private final NpcSprites sprites;
    private final PlayChanges playChanges;
    private ToolKind kind = ToolKind.BRUSH;
    private Tool tool;
    private @Nullable MapPointer pointer;
    private String mapName = "";
    private String previousMapName = "";
    private long sentNanos;
    private long lookedNanos;

    /**
     * Makes an editor that works through a client.
     *
     * @param notices receives messages for the builder, whose text is untrusted
     * @param tilesetLinks the file that records where this world's tilesets came from
     */
    public Editor(
            GameClient client, Executor workers, LongSupplier clockNanos, Consumer<String> notices, Path tilesetLinks) {
        this.client = client;
        this.clockNanos = clockNanos;
        WorkingMap map = new WorkingMap(client, clockNanos, notices);
        state = new EditorState(map, new UndoHistory(map, notices), notices);
        structure = new StructureEditor(state);
        requests = new WorldRequests(client.building(), state);
        tasks = new BackgroundTasks(workers);
        tilesets = new TilesetEditor(state, requests, tasks, tilesetLinks);
        clipboard = new Clipboard(state);
        portals = new PortalLinker(state, client.building());
        sprites = new NpcSprites(client.map().sprites());
        playChanges = new PlayChanges(state);
        snapshots = new SnapshotBrowser(client.building(), state);
        highlight = new ChangeHighlight(state, clockNanos);
        tool = kind.on(state);
        sentNanos = clockNanos.getAsLong();
        lookedNanos = sentNanos;
        client.building().pointAt(CellPos.ORIGIN);
    }

    public GameClient client() {
        return client;
    }

    public EditorState state() {
        return state;
    }

    public StructureEditor structure() {
        return structure;
    }

    public WorldRequests requests() {
        return requests;
    }

    public TilesetEditor tilesets() {
        return tilesets;
    }

    public Clipboard clipboard() {
        return clipboard;
    }

    public PortalLinker portals() {
        return portals;
    }

    public NpcSprites sprites() {
        return sprites;
    }

    public PlayChanges playChanges() {
        return playChanges;
    }

    public SnapshotBrowser snapshots() {
        return snapshots;
    }

    public ChangeHighlight highlight() {
        return highlight;
    }

    public ToolKind toolKind() {
        return kind;
    }

    /** Where the mouse was last over the map. */
    public @Nullable MapPointer pointer() {
        return pointer;
    }

    /** Whether the map's levels have arrived, so that there is something to work on. */
    public boolean isReady() {
        return mapName.equals(client.map().name())
                && state.map().spawn() != null
                && state.map().level(state.z()) != null;
    }

    /** Whether all the map's tiles have arrived, and so have the chunks in the middle of the view. */
    public boolean isLoaded() {
        WorkingMap map = state.map();
        MapOutline outline = map.news().outline();
        CellPos middle = middleOfView();
        CellBox near = CellShapes.between(middle, middle).grownBy(ChunkPos.SIDE_CELLS / 2);
        return outline != null
                && isReady()
                && map.types().size() >= outline.tileTypeCount()
                && map.news().terrainSets().size() >= outline.terrainSetCount()
                && CellShapes.rim(near, state.z()).stream()
                        .map(cell -> new LayerCell(cell, state.layerId()))
                        .allMatch(slot -> !map.has(slot) || map.at(slot) != null);
    }

    /** Whether a request or slow work is under way. */
    public boolean isBusy() {
        return tasks.isBusy()
                || state.history().isBusy()
                || snapshots.isBusy()
                || portals.isReturning()
                || state.objects().idsWanted() > 0
                || client.building().hasRequests();
    }

    /** Whether the gesture that is under way has made something that is not sent yet. */
    public boolean hasUnsentGesture() {
        return tool.hasUnsent();
    }

    /** Sends pending work and takes in results. Call it after each update of the client. */
    public void update() {
        WorkingMap map = state.map();
        map.expire();
        CellPos spawn = map.spawn();
        if (spawn == null) {
            return;
        }
        if (!mapName.equals(map.name())) {
            enter(spawn);
        }
        state.history().followMaps().forEach(this::reportDeleted);
        state.history().advance();
        highlight.follow(this::goToLevel);
        snapshots.update();
        playChanges.update();
        keepOnMap();
        attempt(portals::update);
        requests.update();
        tilesets.update();
        attempt(state.objects()::update);
        attempt(tasks::deliver);
        long nowNanos = clockNanos.getAsLong();
        if (nowNanos - sentNanos >= SEND_INTERVAL_NANOS) {
            sentNanos = nowNanos;
            attempt(tool::send);
        }
        if (nowNanos - lookedNanos >= LOOK_INTERVAL_NANOS && isLoaded() && !map.isReadOnly()) {
            lookedNanos = nowNanos;
            attempt(tilesets::lookForChanges);
        }
    }

    /**
     * Runs an action and returns true. If it throws a {@link TerraceException}, tells the builder why and returns
     * false.
     */
    public boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (TerraceException e) {
            state.tell("Not done: " + e.getMessage());
            return false;
        }
    }

    public void choose(ToolKind next) {
        if (next != kind) {
            endGesture();
            kind = next;
            tool = next.on(state);
        }
    }

    /**
     * Sets the foreground or background paint, and switches to the brush tool unless the current tool can use that
     * paint. A roof brings its own tool.
     */
    public void choose(Paint paint, boolean secondary) {
        state.setPaint(secondary, paint);
        if (paint.roof() != null && !secondary) {
            choose(ToolKind.ROOF);
        } else if (!kind.takes(paint)) {
            choose(ToolKind.BRUSH);
        }
    }

    public void goToLevel(int z) {
        if (state.map().level(z) != null && z != state.z()) {
            endGesture();
            state.setZ(z);
            keepOnMap();
        }
    }

    /** Goes to the next level up, or down if {@code way} is -1, if there is one. */
    public void stepLevel(int way) {
        state.map().levels().stream()
                .map(Level::z)
                .filter(z -> way * (z - state.z()) > 0)
                .min(Comparator.comparingInt(z -> way * z))
                .ifPresent(this::goToLevel);
    }

    /** Goes to the next layer up, or down if {@code way} is -1, if there is one. */
    public void stepLayer(int way) {
        List<Layer> layers = state.level().layers();
        state.setLayerId(layers.get(Math.max(0, Math.min(layers.size() - 1, layers.indexOf(state.layer()) + way)))
                .id());
    }

    public void press(MapPointer at, boolean secondary) {
        move(at);
        if (!portals.isPicking()) {
            attempt(() -> tool.press(at, secondary));
        } else if (!secondary) {
            portals.pick(at.cell());
        }
    }

    public void move(MapPointer at) {
        pointer = at;
        client.building().pointAt(at.cell());
        attempt(() -> tool.move(at));
    }

    public void release(MapPointer at) {
        move(at);
        attempt(() -> tool.release(at));
    }

    public ToolPreview preview() {
        if (pointer != null && portals.isPicking()) {
            return ToolPreview.of(CellShapes.between(pointer.cell(), pointer.cell()));
        }
        try {
            return pointer == null || pointer.cell().z() != state.z() ? ToolPreview.NONE : tool.preview(pointer);
        } catch (TerraceException toldWhenTried) {
            return ToolPreview.NONE;
        }
    }

    /** Undoes the last step, or only cancels the gesture if one is under way. */
    public void undo() {
        if (!tool.cancel()) {
            state.history().undo();
        }
    }

    public void redo() {
        if (!tool.cancel()) {
            state.history().redo();
        }
    }

    /** Cancels the gesture that is under way, or clears the selection if there is none. */
    public void cancel() {
        if (!portals.cancel() && !tool.cancel()) {
            state.select(null);
            state.selectObject(null);
        }
    }

    /** Keeps what the gesture that is under way has done, and ends it. */
    public void endGesture() {
        MapPointer at = pointer;
        attempt(() -> {
            if (at != null) {
                tool.release(at);
            }
            tool.confirm();
        });
    }

    /** Makes a map on a worker, adds it to the world and goes there. */
    public void createMap(Supplier<NewMaps.Upload> author) {
        tasks.run(author, requests::create);
    }

    /** Does slow work on a worker, and goes on with its result on the frame thread. A failure is told to the builder. */
    public <T> void inBackground(Supplier<T> work, Consumer<T> then) {
        tasks.run(work, then);
    }

    /** Flips or turns the foreground brush. */
    public void changeStamp(UnaryOperator<Stamp> change) {
        if (state.paint(false) instanceof Stamp stamp) {
            state.setPaint(false, change.apply(stamp));
        }
    }

    public void turnStamp(boolean right) {
        if (state.level().grid().layout() instanceof Layout.Hexagonal) {
            throw new TerraceException("hexagons cannot be turned by a quarter");
        }
        changeStamp(right ? Stamp::turnedRight : Stamp::turnedLeft);
    }

    public void swapPaints() {
        Paint foreground = state.paint(false);
        state.setPaint(false, state.paint(true));
        state.setPaint(true, foreground);
    }

    /** Copies the selected objects if the current tool works on objects, and otherwise the selected tiles of the current layer. */
    public void copy() {
        if (actsOnObjects()) {
            clipboard.copyObjects();
        } else {
            clipboard.copy(false);
        }
    }

    public void cut() {
        copy();
        delete();
    }

    /** Puts copied objects down at the mouse. Copied tiles become the foreground brush, to be put down with a click. */
    public void paste() {
        ObjectCopies objects = clipboard.objects();
        if (objects != null) {
            choose(ToolKind.OBJECTS);
            CellBox view = state.view();
            state.objects()
                    .paste(
                            objects,
                            pointer != null
                                            && view.contains(
                                                    pointer.cell().x(),
                                                    pointer.cell().y())
                                    ? pointer.cell()
                                    : middleOfView());
            return;
        }
        state.setPaint(false, clipboard.content());
        state.select(null);
        choose(ToolKind.BRUSH);
    }

    /**
     * Removes the selected objects if the current tool works on objects, and otherwise the selected tiles of the current
     * layer.
     */
    public void delete() {
        endGesture();
        if (actsOnObjects()) {
            state.objects().delete();
        } else {
            clipboard.erase(false);
        }
    }

    private CellPos middleOfView() {
        CellBox view = state.view();
        return new CellPos((view.minX() + view.maxX()) / 2, (view.minY() + view.maxY()) / 2, state.z());
    }

    private boolean actsOnObjects() {
        return kind.worksOnObjects() && !state.objects().selected().isEmpty();
    }

    private void reportDeleted(String map) {
        if (map.equals(previousMapName) || map.equals(mapName)) {
            state.tell("Map " + map + " was deleted" + (map.equals(mapName) ? "" : ", and you are on " + mapName)
                    + ". The History tab can bring it back.");
        }
    }

    private void enter(CellPos spawn) {
        previousMapName = mapName;
        mapName = state.map().name();
        tool = kind.on(state);
        pointer = null;
        state.map().clear();

        state.leaveMap();
        state.setZ(spawn.z());
        client.building().pointAt(spawn);
    }

    /** Moves to another level or layer if someone has removed the current one. */
    private void keepOnMap() {
        WorkingMap map = state.map();
        if (map.level(state.z()) == null) {
            tool.cancel();
            map.levels().stream()
                    .map(Level::z)
                    .min(Comparator.comparingInt(z -> Math.abs(z - state.z())))
                    .ifPresent(state::setZ);
        }
        Level level = map.level(state.z());
        if (level != null
                && level.layer(state.layerId()) == null
                && !level.layers().isEmpty()) {
            state.setLayerId(level.layers().get(0).id());
        }
    }
}
