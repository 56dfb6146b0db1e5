package dev.terrace.editor.internal.session;

import dev.terrace.client.internal.GameClient;
import dev.terrace.editor.internal.edit.EditSender;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.manage.BackgroundTasks;
import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.manage.SnapshotBrowser;
import dev.terrace.editor.internal.manage.StructureEditor;
import dev.terrace.editor.internal.manage.TilesetEditor;
import dev.terrace.editor.internal.manage.WorldRequests;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.message.MapOutline;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** One builder's editor, which a window or a test drives. It puts the parts together and updates them in each frame. Call it and them only on the client's frame thread. */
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
    private final ToolController tools;
    private final LevelNavigator levels;
    private final Clipboard clipboard;
    private final SnapshotBrowser snapshots;
    private final ChangeHighlight highlight;
    private final PortalLinker portals;
    private final NpcSprites sprites;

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
        state = new EditorState(new EditSender(client, clockNanos, notices), notices);
        structure = new StructureEditor(state);
        requests = new WorldRequests(client.building(), state);
        tasks = new BackgroundTasks(workers);
        tilesets = new TilesetEditor(state, requests, tasks, tilesetLinks);
        portals = new PortalLinker(state, client.building());
        tools = new ToolController(client, state, portals);
        levels = new LevelNavigator(state, tools);
        clipboard = new Clipboard(state, tools);
        sprites = new NpcSprites(client.map().sprites());

        snapshots = new SnapshotBrowser(client.building(), state);
        highlight = new ChangeHighlight(state, clockNanos);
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

    public ToolController tools() {
        return tools;
    }

    public LevelNavigator levels() {
        return levels;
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

    public SnapshotBrowser snapshots() {
        return snapshots;
    }

    public ChangeHighlight highlight() {
        return highlight;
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
        CellPos middle = state.middleOfView();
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

    /** Sends pending work and takes in results. Call it after each update of the client. */
    public void update() {
        state.sender().update();
        WorkingMap map = state.map();
        CellPos spawn = map.spawn();
        if (spawn == null) {
            return;
        }
        if (!mapName.equals(map.name())) {
            enter(spawn);
        }
        state.history().followMaps().forEach(this::reportDeleted);
        state.history().advance();
        highlight.follow(levels::goToLevel);
        snapshots.update();

        levels.keepOnMap();
        state.attempt(portals::update);
        requests.update();
        tilesets.update();
        state.attempt(state.objects()::update);
        state.attempt(tasks::deliver);
        long nowNanos = clockNanos.getAsLong();
        if (nowNanos - sentNanos >= SEND_INTERVAL_NANOS) {
            sentNanos = nowNanos;
            tools.send();
        }
        if (nowNanos - lookedNanos >= LOOK_INTERVAL_NANOS && isLoaded() && !map.isReadOnly()) {
            lookedNanos = nowNanos;
            state.attempt(tilesets::lookForChanges);
        }
    }

    /** Makes a map on a worker, adds it to the world and goes there. */
    public void createMap(Supplier<NewMaps.Upload> author) {
        tasks.run(author, requests::create);
    }

    /** Does slow work on a worker, and goes on with its result on the frame thread. A failure is told to the builder. */
    public <T> void inBackground(Supplier<T> work, Consumer<T> then) {
        tasks.run(work, then);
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
        tools.leaveMap();
        state.map().clear();
        state.leaveMap();
        state.setZ(spawn.z());
        client.building().pointAt(spawn);
    }
}
