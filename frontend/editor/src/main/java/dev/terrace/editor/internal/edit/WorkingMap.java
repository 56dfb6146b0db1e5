package dev.terrace.editor.internal.edit;

import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.client.internal.terrain.EditorFeed;
import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.protocol.internal.message.MapOutline;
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
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The client's map with this builder's own edits on top, whether or not the server has heard of them yet. */
public final class WorkingMap {
    private final KnownMap known;
    private final PendingValues<LayerCell, TileStack> cells;
    private final PendingValues<Integer, MapObject> objects;
    private final PendingValues<Integer, Level> levels;
    private final PendingValues<Preset, Preset> presets;
    private final PendingValues<String, MapSettings> settings;
    private List<Object> listedVersion = List.of();
    private List<MapObject> listed = List.of();
    private long versionWhenSent;
    private @Nullable MapOutline outlineWhenSent;

    WorkingMap(KnownMap known, LongSupplier clockNanos) {
        this.known = known;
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

    /** Whether a swap will apply, as far as this client knows. */
    boolean mayApply(Edit.Swap swap) {
        TileStack now = at(new LayerCell(swap.cell().pos(), swap.cell().layerId()));
        return now == null || now.equals(swap.expected());
    }

    /** Shows the cells' new content from now on. Like the others of its name, it returns the callback for the server's answer. */
    EditorRequests.Answer predict(Stream<Edit.Cell> changed) {
        Map<LayerCell, Optional<TileStack>> values = new HashMap<>();
        changed.forEach(cell -> values.put(new LayerCell(cell.pos(), cell.layerId()), Optional.of(cell.stack())));
        return cells.put(values);
    }

    EditorRequests.Answer predict(int id, @Nullable MapObject object) {
        return objects.put(Map.of(id, Optional.ofNullable(object)));
    }

    EditorRequests.Answer predict(MapSettings next) {
        outlineWhenSent = news().outline();
        return settings.put(Map.of(name(), Optional.of(next)));
    }

    EditorRequests.Answer predict(Level level) {
        versionWhenSent = known.definitions().version();
        return levels.put(Map.of(level.z(), Optional.of(level)));
    }

    EditorRequests.Answer predict(Preset preset) {
        return presets.put(Map.of(preset.emptied(), preset.isEmpty() ? Optional.empty() : Optional.of(preset)));
    }

    /** Drops the pending values that are no longer needed. */
    void expire(boolean structureChanged) {
        // What was stored before a change of structure is out of date, and would hide that change.
        Stream.of(cells, objects, levels, settings, presets)
                .forEach(structureChanged ? PendingValues::dropStored : PendingValues::expire);
        // The server merges these with other builders' changes, so what comes back need not be what was predicted.
        if (known.definitions().version() != versionWhenSent) {
            levels.dropStored();
        }
        if (!Objects.equals(news().outline(), outlineWhenSent)) {
            settings.dropStored();
        }
    }

    /** Drops all pending values. Call it when the client has gone to another map. */
    public void clear() {
        Stream.of(cells, objects, levels, settings).forEach(PendingValues::clear);
    }

    private Optional<MapObject> receivedObject(int id) {
        return Optional.ofNullable(news().objects().byId().get(id))
                .or(() -> Optional.ofNullable(
                        knowsAllObjects() ? null : known.objects().find(id)))
                .filter(object -> !DerivedWalls.includes(object));
    }
}
