package dev.terrace.editor.internal.edit;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.client.internal.terrain.EditorFeed;
import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.codec.PresetCodec;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.protocol.internal.message.MapOutline;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The client's map with this builder's own edits on top, whether or not the server has heard of them yet. */
public final class WorkingMap {
    private final GameClient client;
    private final KnownMap known;
    private final Consumer<String> notices;
    private final PendingValues<LayerCell, TileStack> cells;
    private final PendingValues<Integer, MapObject> objects;
    private final PendingValues<Integer, Level> levels;
    private final PendingValues<Preset, Preset> presets;
    private List<Object> listedVersion = List.of();
    private List<MapObject> listed = List.of();
    private final PendingValues<String, MapSettings> settings;
    private final AwaitedChanges awaited;

    /** That of the step which is being sent. */
    private StepOutcome outcome = new StepOutcome();

    private long versionWhenSent;
    private @Nullable MapOutline outlineWhenSent;

    /** {@code notices} is told why an edit was refused. */
    public WorkingMap(GameClient client, LongSupplier clockNanos, Consumer<String> notices) {
        this.client = client;
        this.notices = notices;
        known = client.map();
        cells = new PendingValues<>(this::received, clockNanos);
        objects = new PendingValues<>(this::receivedObject, clockNanos);
        presets = new PendingValues<>(
                key -> news().presets().stream()
                        .filter(preset -> preset.emptied().equals(key))
                        .findAny(),
                clockNanos);
        levels =
                new PendingValues<>(z -> Optional.ofNullable(known.definitions().level(z)), clockNanos);
        settings = new PendingValues<>(
                map -> Optional.ofNullable(news().outline())
                        .map(outline -> new MapSettings(outline.spawn(), outline.ceiling(), !outline.actorsOverlap())),
                clockNanos);
        awaited = new AwaitedChanges(clockNanos);
    }

    public String name() {
        return known.name();
    }

    public EditorFeed news() {
        return known.builderNews();
    }

    /** Where players start, or null until the map's levels have arrived. */
    public @Nullable CellPos spawn() {
        MapSettings now = settings();
        return now == null ? null : now.spawn();
    }

    /** Null until the map's levels have arrived. */
    public @Nullable MapSettings settings() {
        return news().outline() == null ? null : settings.get(name());
    }

    /** Whether this is the view of a snapshot. */
    public boolean isReadOnly() {
        return ListedSnapshot.isViewName(name()) && !news().maps().names().contains(name());
    }

    /** Whether a change was sent that shows only once the server has made it, and that does not show yet. */
    public boolean isAwaiting() {
        return !awaited.isEmpty();
    }

    /** Whether the map's levels and tile types have arrived, and so has every change of its structure that this builder made. */
    public boolean isSettled() {
        MapOutline outline = news().outline();
        return awaited.isEmpty()
                && outline != null
                && types().size() >= outline.tileTypeCount()
                && !news().maps().names().isEmpty();
    }

    /** Moves the builder to another map. This one is not {@link #isSettled settled} meanwhile. */
    public void goTo(String map) {
        client.building()
                .request(new EditorCommand.GoTo(map, null), awaited.add(() -> name().equals(map), this::reportRequest));
    }

    /** What a cell holds, or null if its chunk has not arrived. */
    public @Nullable TileStack at(LayerCell slot) {
        return cells.get(slot);
    }

    /** What the server last sent for a cell, without this builder's unconfirmed edits. */
    public Optional<TileStack> received(LayerCell slot) {
        KnownChunk chunk = known.chunks()
                .content(ChunkPos.keyContaining(
                        slot.pos().x(), slot.pos().y(), slot.pos().z()));
        return chunk == null
                ? Optional.empty()
                : Optional.of(chunk.chunk().get(slot.layerId(), slot.pos().indexInChunk()));
    }

    public Set<LayerCell> pendingSlots() {
        return cells.keys();
    }

    /** Whether a cell's level and layer exist, and it lies within the level's bounds. */
    public boolean has(LayerCell slot) {
        Level level = level(slot.pos().z());
        return level != null
                && level.layer(slot.layerId()) != null
                && !(level.extent() instanceof Extent.Bounded bounded
                        && !bounded.box().contains(slot.pos().x(), slot.pos().y()));
    }

    public @Nullable Level level(int z) {
        return levels.get(z);
    }

    /** The levels, lowest first. */
    public List<Level> levels() {
        return Stream.concat(known.definitions().levels().stream().map(Level::z), levels.keys().stream())
                .distinct()
                .sorted()
                .flatMap(z -> Stream.ofNullable(level(z)))
                .toList();
    }

    public @Nullable TileType type(String name) {
        return known.definitions().find(name);
    }

    /** The tile types that have arrived, in no particular order. */
    public Collection<TileType> types() {
        return known.definitions().types();
    }

    /**
     * The tile for a name that the builder typed. A blank gives null, the name of {@code old} gives {@code old}, and an
     * unknown name throws a {@link TerraceException}.
     */
    public @Nullable Tile tileNamed(String typed, @Nullable Tile old) {
        String name = typed.strip();
        if (name.isEmpty() || (old != null && old.type().equals(name))) {
            return name.isEmpty() ? null : old;
        }
        if (type(name) == null) {
            throw new TerraceException("the map has no tile named " + name);
        }
        return Tile.of(name);
    }

    public @Nullable MapObject object(int id) {
        return objects.get(id);
    }

    /** Whether an {@link #object} that is null is known not to exist. Until then, only those near the view are certain. */
    public boolean knowsAllObjects() {
        return news().objects().isComplete();
    }

    /** The objects by ascending id, without the walls of tiles. It is the same list for as long as none changes. */
    public List<MapObject> objects() {
        List<Object> version = List.of(
                news(),
                news().objects().version(),
                objects.version(),
                knowsAllObjects() ? 0 : known.objects().version());
        if (!version.equals(listedVersion)) {
            listedVersion = version;
            Stream<Integer> near = knowsAllObjects()
                    ? Stream.empty()
                    : known.objects().all().stream().map(MapObject::id);
            listed = Stream.of(news().objects().byId().keySet().stream(), near, objects.keys().stream())
                    .flatMap(ids -> ids)
                    .distinct()
                    .sorted()
                    .map(this::object)
                    .filter(Objects::nonNull)
                    .toList();
        }
        return listed;
    }

    /** The walls that tiles' collision shapes make near the view. They block like any other, but are not edited. */
    public Stream<MapObject> tileWalls() {
        return known.objects().all().stream().filter(DerivedWalls::includes);
    }

    public List<MapObject> objectsOn(int z) {
        return objects().stream().filter(object -> object.placement().z() == z).toList();
    }

    /** The world's presets of one kind, by name. */
    public <P extends Preset> SortedMap<String, P> presets(Class<P> kind) {
        SortedMap<String, P> byName = new TreeMap<>();
        Stream.concat(news().presets().stream(), presets.keys().stream())
                .filter(kind::isInstance)
                .map(each -> presets.keys().contains(each.emptied()) ? presetLike(each) : each)
                .filter(preset -> !preset.isEmpty())
                .forEach(preset -> byName.put(preset.name(), kind.cast(preset)));
        return byName;
    }

    /** The preset of the same kind and name, which is empty if there is none. */
    public Preset presetLike(Preset other) {
        return Objects.requireNonNullElse(presets.get(other.emptied()), other.emptied());
    }

    void putPreset(Preset preset) {
        PresetCodec.checkSize(List.of(preset));
        EditorRequests.Answer answer =
                presets.put(Map.of(preset.emptied(), preset.isEmpty() ? Optional.empty() : Optional.of(preset)));
        client.building().request(new EditorCommand.PutPreset(preset), refusal -> {
            answer.accept(refusal);
            report(refusal);
        });
    }

    /**
     * Sends new content for cells. With {@code onlyAsExpected}, the server changes only those that still hold their
     * expected content.
     */
    void put(List<Edit.Swap> swaps, boolean onlyAsExpected) {
        for (List<Edit.Swap> batch : EditBatches.ofCells(swaps)) {
            Map<LayerCell, Optional<TileStack>> values = new HashMap<>();
            batch.stream()
                    .filter(swap -> !onlyAsExpected || mayApply(swap))
                    .forEach(swap -> values.put(
                            new LayerCell(swap.cell().pos(), swap.cell().layerId()),
                            Optional.of(swap.cell().stack())));
            send(
                    onlyAsExpected
                            ? new Edit.SwapCells(batch)
                            : new Edit.SetCells(
                                    batch.stream().map(Edit.Swap::cell).toList()),
                    cells,
                    values);
        }
    }

    void swap(Edit.SwapObject swap) {
        send(swap, objects, Map.of(swap.objectId(), Optional.ofNullable(swap.object())));
    }

    /** Whether a swap will apply, as far as this client knows. */
    boolean mayApply(Edit.Swap swap) {
        TileStack now = at(new LayerCell(swap.cell().pos(), swap.cell().layerId()));
        return now == null || now.equals(swap.expected());
    }

    void swap(Edit.SwapSettings swap, MapSettings predicted) {
        outlineWhenSent = news().outline();
        send(swap, settings, Map.of(name(), Optional.of(predicted)));
    }

    void swap(Edit.SwapLevel swap, Level predicted) {
        versionWhenSent = known.definitions().version();
        send(swap, levels, Map.of(swap.z(), Optional.of(predicted)));
    }

    /** Sends an edit that is not predicted. {@code isShown} says when its effect has arrived. */
    void sendAndAwait(Edit edit, BooleanSupplier isShown) {
        outcome.markAwaited();
        submit(edit, awaited.add(isShown, counted(this::report)));
    }

    /** The same for a request. */
    void requestAndAwait(EditorCommand request, BooleanSupplier isShown) {
        outcome.markAwaited();
        client.building().request(request, awaited.add(isShown, counted(this::reportRequest)));
    }

    /** Runs code, and notes in {@code step} what becomes of all that it sends. */
    void sendAs(StepOutcome step, Runnable sending) {
        outcome = step;
        try {
            sending.run();
        } finally {
            outcome = new StepOutcome();
        }
    }

    /** Notes that a part of the step that is being sent no longer applies. */
    void noteConflict() {
        outcome.noteConflict();
    }

    /**
     * Asks for a change to a tileset of the world, or with an empty name to this map's other tiles. It shows when the
     * server sends it back, and {@code then} runs if it was made.
     */
    public void changeTileset(String name, Edit.SwapTiles swap, Runnable then) {
        outcome.markAwaited();
        EditorRequests.Answer counted = counted(this::report);
        ByteString upload = MapCodec.toUpload(swap);
        client.building()
                .uploadUntilAnswered(upload, new EditorCommand.ChangeTileset(name), awaited.add(() -> true, refusal -> {
                    counted.accept(refusal);
                    if (refusal == null) {
                        then.run();
                    }
                }));
    }

    /** Sends an edit without predicting it, so that its result shows only when the server sends it back. */
    public void send(Edit edit) {
        client.building().edit(edit, this::report);
    }

    /** Drops the pending values that are no longer needed. Call it after each update of the client. */
    public void expire() {
        // What was stored before a change of structure is out of date, and would hide that change.
        Stream.of(cells, objects, levels, settings, presets)
                .forEach(awaited.hasAnswered() ? PendingValues::dropStored : PendingValues::expire);
        // The server merges these with other builders' changes, so what comes back need not be what was predicted.
        if (known.definitions().version() != versionWhenSent) {
            levels.dropStored();
        }
        if (!Objects.equals(news().outline(), outlineWhenSent)) {
            settings.dropStored();
        }
        awaited.update();
    }

    /** Drops all pending values. Call it when the client has gone to another map. */
    public void clear() {
        Stream.of(cells, objects, levels, settings).forEach(PendingValues::clear);
    }

    private <K, V> void send(Edit edit, PendingValues<K, V> pending, Map<K, Optional<V>> values) {
        EditorRequests.Answer answer = pending.put(values);
        submit(edit, counted(refusal -> {
            answer.accept(refusal);
            report(refusal);
        }));
    }

    /** Has the step that is being sent wait for one more answer, which goes to {@code first} before it is counted. */
    private EditorRequests.Answer counted(EditorRequests.Answer first) {
        EditorRequests.Answer count = outcome.expectAnswer();
        return refusal -> {
            first.accept(refusal);
            count.accept(refusal);
        };
    }

    private void submit(Edit edit, EditorRequests.Answer answer) {
        try {
            client.building().edit(edit, answer);
        } catch (TerraceException tooLarge) {
            answer.accept(tooLarge.getMessage());
        }
    }

    private void reportRequest(@Nullable String refusal) {
        if (refusal != null) {
            notices.accept("Not done: " + refusal);
        }
    }

    private Optional<MapObject> receivedObject(int id) {
        return Optional.ofNullable(news().objects().byId().get(id))
                .or(() -> Optional.ofNullable(
                        knowsAllObjects() ? null : known.objects().find(id)))
                .filter(object -> !DerivedWalls.includes(object));
    }

    private void report(@Nullable String refusal) {
        if (refusal != null) {
            notices.accept("Not changed: " + refusal);
        }
    }
}
