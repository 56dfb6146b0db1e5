package dev.terrace.editor.internal.session;

import dev.terrace.client.internal.GameClient;
import dev.terrace.editor.internal.ink.Areas;
import dev.terrace.editor.internal.ink.Ink;
import dev.terrace.editor.internal.ink.Stamp;
import dev.terrace.editor.internal.ink.TerrainInk;
import dev.terrace.editor.internal.manage.Background;
import dev.terrace.editor.internal.manage.Errands;
import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.manage.Structure;
import dev.terrace.editor.internal.manage.Tilesets;
import dev.terrace.editor.internal.tool.Bench;
import dev.terrace.editor.internal.tool.Pointer;
import dev.terrace.editor.internal.tool.Preview;
import dev.terrace.editor.internal.tool.Tool;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.editor.internal.work.Change;
import dev.terrace.editor.internal.work.History;
import dev.terrace.editor.internal.work.Slot;
import dev.terrace.editor.internal.work.WorkingMap;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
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

/** One builder's editor, which a window or a test drives. One thread, the client's frame thread, calls all of it. */
public final class Editor {
    private static final long SEND_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);
    private static final long LOOK_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final GameClient client;
    private final LongSupplier clockNanos;
    private final Bench bench;
    private final Structure structure;
    private final Errands errands;
    private final Background background;
    private final Tilesets tilesets;
    private final Clipboard clipboard;
    private ToolKind kind = ToolKind.BRUSH;
    private Tool tool;
    private @Nullable Pointer pointer;
    private String mapName = "";
    private long sentNanos;
    private long lookedNanos;

    /**
     * Makes the client an editor.
     *
     * @param notices is told, in untrusted text, what the builder should know
     * @param tilesetLinks the file in which to note where this world's tilesets came from
     */
    public Editor(
            GameClient client, Executor workers, LongSupplier clockNanos, Consumer<String> notices, Path tilesetLinks) {
        this.client = client;
        this.clockNanos = clockNanos;
        WorkingMap map = new WorkingMap(client, clockNanos, notices);
        bench = new Bench(map, new History(map, notices), notices);
        structure = new Structure(bench);
        errands = new Errands(client.building(), bench);
        background = new Background(workers);
        tilesets = new Tilesets(bench, errands, background, tilesetLinks);
        clipboard = new Clipboard(bench);
        tool = kind.on(bench);
        sentNanos = clockNanos.getAsLong();
        lookedNanos = sentNanos;
        client.building().pointAt(CellPos.ORIGIN);
    }

    public GameClient client() {
        return client;
    }

    public Bench bench() {
        return bench;
    }

    public Structure structure() {
        return structure;
    }

    public Errands errands() {
        return errands;
    }

    public Tilesets tilesets() {
        return tilesets;
    }

    public Clipboard clipboard() {
        return clipboard;
    }

    public ToolKind toolKind() {
        return kind;
    }

    /** Where the mouse was last over the map. */
    public @Nullable Pointer pointer() {
        return pointer;
    }

    /** Whether the map's levels have come, so that there is something to work on. */
    public boolean isReady() {
        return mapName.equals(client.map().name())
                && bench.map().spawn() != null
                && bench.map().level(bench.z()) != null;
    }

    /** Whether all the map's tiles have come, and the chunks in the middle of the view. */
    public boolean isLoaded() {
        WorkingMap map = bench.map();
        Wire.BuildNews.Outline outline = map.news().outline();
        CellBox view = bench.view();
        CellPos middle = new CellPos((view.minX() + view.maxX()) / 2, (view.minY() + view.maxY()) / 2, bench.z());
        CellBox near = Areas.between(middle, middle).grownBy(ChunkPos.SIDE_CELLS / 2);
        return outline != null
                && isReady()
                && map.types().size() >= outline.getTileTypes()
                && map.news().terrainSets().size() >= outline.getTerrainSets()
                && Areas.rim(near, bench.z()).stream()
                        .map(cell -> new Slot(cell, bench.layerId()))
                        .allMatch(slot -> !map.has(slot) || map.at(slot) != null);
    }

    /** Whether a request or slow work is under way. */
    public boolean isBusy() {
        return background.isBusy() || client.building().hasRequests();
    }

    /** Call it after each update of the client. */
    public void update() {
        WorkingMap map = bench.map();
        map.expire();
        CellPos spawn = map.spawn();
        if (spawn == null) {
            return;
        }
        if (!mapName.equals(map.name())) {
            enter(spawn);
        }
        keepOnMap();
        errands.update();
        attempt(background::deliver);
        long nowNanos = clockNanos.getAsLong();
        if (nowNanos - sentNanos >= SEND_INTERVAL_NANOS) {
            sentNanos = nowNanos;
            attempt(tool::send);
        }
        if (nowNanos - lookedNanos >= LOOK_INTERVAL_NANOS && isLoaded()) {
            lookedNanos = nowNanos;
            attempt(tilesets::lookForChanges);
        }
    }

    /** Does something, and returns true, or tells the builder why it cannot be done. */
    public boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (TerraceException e) {
            bench.tell("Not done: " + e.getMessage());
            return false;
        }
    }

    public void choose(ToolKind next) {
        if (next != kind) {
            endGesture();
            kind = next;
            tool = next.on(bench);
        }
    }

    /** Makes an ink a brush, and goes to a tool that paints with it unless the present one does. */
    public void choose(Ink ink, boolean secondary) {
        bench.setInk(secondary, ink);
        boolean suits =
                kind.usesInk() || (ink instanceof TerrainInk ? kind == ToolKind.TERRAIN : kind == ToolKind.PLACE);
        if (!suits) {
            choose(ToolKind.BRUSH);
        }
    }

    public void goToLevel(int z) {
        if (bench.map().level(z) != null && z != bench.z()) {
            endGesture();
            bench.setZ(z);
            keepOnMap();
        }
    }

    /** Goes to the next level up, or with -1 down, if there is one. */
    public void stepLevel(int way) {
        bench.map().levels().stream()
                .map(Level::z)
                .filter(z -> way * (z - bench.z()) > 0)
                .min(Comparator.comparingInt(z -> way * z))
                .ifPresent(this::goToLevel);
    }

    /** The same for layers. */
    public void stepLayer(int way) {
        List<Layer> layers = bench.level().layers();
        bench.setLayerId(layers.get(Math.max(0, Math.min(layers.size() - 1, layers.indexOf(bench.layer()) + way)))
                .id());
    }

    public void press(Pointer at, boolean secondary) {
        move(at);
        attempt(() -> tool.press(at, secondary));
    }

    public void move(Pointer at) {
        pointer = at;
        client.building().pointAt(at.cell());
        attempt(() -> tool.move(at));
    }

    public void release(Pointer at) {
        move(at);
        attempt(() -> tool.release(at));
    }

    public Preview preview() {
        try {
            return pointer == null || pointer.cell().z() != bench.z() ? Preview.NONE : tool.preview(pointer);
        } catch (TerraceException toldWhenTried) {
            return Preview.NONE;
        }
    }

    /** In the middle of a gesture, it takes back only that. */
    public void undo() {
        if (!tool.cancel()) {
            bench.history().undo();
        }
    }

    public void redo() {
        if (!tool.cancel()) {
            bench.history().redo();
        }
    }

    /** Takes back the gesture that is under way, or else selects nothing. */
    public void cancel() {
        if (!tool.cancel()) {
            bench.select(null);
            bench.selectObject(null);
        }
    }

    /** Keeps what the gesture that is under way has done, and ends it. */
    public void endGesture() {
        Pointer at = pointer;
        attempt(() -> {
            if (at != null) {
                tool.release(at);
            }
            tool.confirm();
        });
    }

    /** Makes a map on a worker, adds it to the world and goes there. */
    public void createMap(Supplier<NewMaps.Upload> author) {
        background.run(author, errands::create);
    }

    /** Flips or turns the foreground brush. */
    public void changeStamp(UnaryOperator<Stamp> change) {
        if (bench.ink(false) instanceof Stamp stamp) {
            bench.setInk(false, change.apply(stamp));
        }
    }

    public void turnStamp(boolean right) {
        if (bench.level().grid().layout() instanceof Layout.Hexagonal) {
            throw new TerraceException("hexagons cannot be turned by a quarter");
        }
        changeStamp(right ? Stamp::turnedRight : Stamp::turnedLeft);
    }

    public void swapInks() {
        Ink foreground = bench.ink(false);
        bench.setInk(false, bench.ink(true));
        bench.setInk(true, foreground);
    }

    /** Makes what was copied the brush, to be put down with a click. */
    public void paste() {
        bench.setInk(false, clipboard.content());
        bench.select(null);
        choose(ToolKind.BRUSH);
    }

    /** Removes the selected object under a tool for objects, and otherwise the selected tiles of this layer. */
    public void delete() {
        endGesture();
        MapObject object = bench.object();
        if (object != null && kind.worksOnObjects()) {
            bench.history().perform(new Change.Thing(object.id(), object, null));
        } else {
            clipboard.erase(false);
        }
    }

    private void enter(CellPos spawn) {
        mapName = bench.map().name();
        tool = kind.on(bench);
        pointer = null;
        bench.map().clear();
        bench.history().clear();
        bench.leaveMap();
        bench.setZ(spawn.z());
        client.building().pointAt(spawn);
    }

    /** Someone may have removed the level or the layer. */
    private void keepOnMap() {
        WorkingMap map = bench.map();
        if (map.level(bench.z()) == null) {
            tool.cancel();
            map.levels().stream()
                    .map(Level::z)
                    .min(Comparator.comparingInt(z -> Math.abs(z - bench.z())))
                    .ifPresent(bench::setZ);
        }
        Level level = map.level(bench.z());
        if (level != null
                && level.layer(bench.layerId()) == null
                && !level.layers().isEmpty()) {
            bench.setLayerId(level.layers().get(0).id());
        }
    }
}
