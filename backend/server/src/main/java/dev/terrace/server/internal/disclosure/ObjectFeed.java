package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.chunk.PlayerLayers;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells one client of the objects that its player sees, and of the doors in its terrain. One stays as it was last seen until the player sees its place
 * again or goes far away. Ids are handed out here, so they say nothing of objects that it has not seen.
 */
final class ObjectFeed {
    /** An object as it was when last seen, and what the client was sent of it, under an id of its own. */
    private record Told(MapObject object, MapObject shown) {
        int id() {
            return shown.id();
        }
    }

    private final RunningMap map;
    private final SimActor self;
    private final boolean builder;
    private final BulkChannel channel;
    private final DefinitionFeed definitions;
    private final IntSupplier newIds;
    private final Map<Integer, Told> byObjectId = new LinkedHashMap<>();

    /** By the client's id: what to show, or nothing to take it away. */
    private final Map<Integer, Optional<MapObject>> unsent = new LinkedHashMap<>();

    private ChunkScope scope = ChunkScope.NOTHING;
    private MapDefinition definition;
    private long objectsVersion = -1;
    private long sightVersion = -1;
    private long originalsVersion = -1;
    private boolean authored;

    ObjectFeed(
            RunningMap map,
            SimActor self,
            boolean builder,
            BulkChannel channel,
            DefinitionFeed definitions,
            IntSupplier newIds) {
        this.builder = builder;
        definition = map.definition();
        this.newIds = newIds;
        this.map = map;
        this.self = self;
        this.channel = channel;
        this.definitions = definitions;
    }

    @SuppressWarnings("ReferenceEquality") // A changed definition is a new object, and comparing deeply is slow.
    void update(ChunkScope now) {
        MapSimulation simulation = map.simulation();
        boolean sameScope = now.equals(scope);
        if (sameScope
                && definition == map.definition()
                && sightVersion == simulation.sightVersion(self)
                && !haveChangedInSight()
                && (!showsAuthored() || originalsVersion == map.originals().version())) {
            objectsVersion = simulation.objectsVersion();
            return;
        }
        if (now.seesAll() != scope.seesAll()) {
            forgetIf(told -> true);
        }
        scope = now;
        if (definition != map.definition()) {
            // An object's layer may have been hidden or shown.
            definition = map.definition();
            forgetIf(told -> !told.shown().withId(told.object().id()).equals(appearanceOf(told.object())));
        }
        objectsVersion = simulation.objectsVersion();
        sightVersion = simulation.sightVersion(self);
        forEachChunkInSight(key -> simulation.objectsIn(key).forEach(object -> {
            if (originalToShow(object.id()) == null) {
                noteIfSeen(object);
            }
        }));
        if (showsAuthored()) {
            originalsVersion = map.originals().version();
            map.originals().byId().values().stream()
                    .filter(original -> !isFar(original))
                    .forEach(this::noteIfSeen);
        }
        forgetIf(told -> (!sameScope && isFar(told.object())) || isSeenToBeGone(told.object()));
    }

    /** Adds the doors that the player knows only from the terrain around them. Call it after {@link #update}. */
    void addUnseen(TerrainDoors doors) {
        if (doors.takeEdits(scope)) {
            forgetIf(told -> doors.isKnownToBeGone(told.object()));
        }
        doors.search(door -> {
            MapObject appearance = byObjectId.containsKey(door.id()) || scope.seesAll() ? null : appearanceOf(door);
            if (appearance != null && appearance.tile() != null) {
                MapObject shown = appearance.withId(newIds.getAsInt());
                byObjectId.put(door.id(), new Told(door, shown));
                unsent.put(shown.id(), Optional.of(shown));
            }
        });
    }

    /** Has a free camera see objects as they were authored from now on, as an editor's should. */
    void showAsAuthored() {
        authored = true;
        objectsVersion = -1;
    }

    void send() {
        if (unsent.isEmpty()) {
            return;
        }
        for (var entries = unsent.entrySet().iterator(); entries.hasNext() && channel.hasRoom(); entries.remove()) {
            Map.Entry<Integer, Optional<MapObject>> entry = entries.next();
            Wire.Bulk.Builder bulk = Wire.Bulk.newBuilder();
            entry.getValue()
                    .ifPresentOrElse(object -> describe(object, bulk), () -> bulk.setObjectGone(entry.getKey()));
            channel.add(BulkStream.frame(bulk));
        }
    }

    boolean isIdle() {
        return unsent.isEmpty();
    }

    Subject resolve(int id) {
        return byObjectId.values().stream()
                .filter(told -> told.id() == id)
                .<Subject>map(told -> new Subject.Thing(told.object().id()))
                .findFirst()
                .orElseGet(Subject.Unknown::new);
    }

    private boolean haveChangedInSight() {
        MapSimulation simulation = map.simulation();
        boolean changedAnywhere = objectsVersion != simulation.objectsVersion();
        if (!changedAnywhere || scope.seesAll()) {
            return changedAnywhere;
        }
        boolean[] changed = {false};
        forEachChunkInSight(key -> changed[0] |= simulation.objectsVersionOf(key) > objectsVersion);
        return changed[0];
    }

    private void forEachChunkInSight(LongConsumer action) {
        // The view radius is less than a chunk.
        scope.forEachChunk(map.definition(), scope.seesAll() ? scope.radiusChunks() : 1, action);
    }

    private void describe(MapObject object, Wire.Bulk.Builder bulk) {
        definitions.sendLevel(object.placement().z());
        Tile tile = object.shownTile();
        if (tile != null) {
            definitions.sendType(tile.type());
        }
        bulk.setObject(ObjectCodec.encode(object));
    }

    private void noteIfSeen(MapObject object) {
        Told told = byObjectId.get(object.id());
        if ((told != null && told.object().equals(object)) || !isSeen(object)) {
            return;
        }
        MapObject appearance = appearanceOf(object);
        if (appearance == null) {
            return;
        }
        MapObject shown =
                appearance.withId(told != null ? told.id() : scope.seesAll() ? object.id() : newIds.getAsInt());
        byObjectId.put(object.id(), new Told(object, shown));
        if (told == null || !shown.equals(told.shown())) {
            unsent.put(shown.id(), Optional.of(shown));
        }
    }

    /** What the player is sent of an object that it sees, or null if that is nothing. */
    @Nullable
    MapObject appearanceOf(MapObject object) {
        if (scope.seesAll()) {
            return object;
        }
        Level level = definition.level(object.placement().z());
        PlayerLayers layers = builder || level == null ? null : new PlayerLayers(level, definition.tiles());
        return layers != null && layers.hides(object.placement().layerId())
                ? ObjectAppearance.onHiddenLayer(object, layers.traitsLayerId())
                : ObjectAppearance.of(object);
    }

    private boolean isSeen(MapObject object) {
        return scope.seesAll() || map.simulation().canSee(self, object);
    }

    /** Whether its place is in sight and it has changed. If it could be seen as it is now, it would just have been noted. */
    private boolean isSeenToBeGone(MapObject lastSeen) {
        MapObject original = originalToShow(lastSeen.id());
        return !lastSeen.equals(original != null ? original : map.simulation().object(lastSeen.id()))
                && isSeen(lastSeen);
    }

    private boolean showsAuthored() {
        return authored && scope.seesAll();
    }

    private @Nullable MapObject originalToShow(int id) {
        return showsAuthored() ? map.originals().find(id) : null;
    }

    private boolean isFar(MapObject object) {
        CellBox cells = object.placement().cells();
        int x = Math.max(cells.minX(), Math.min(cells.maxX(), scope.chunkX() << ChunkPos.SHIFT));
        int y = Math.max(cells.minY(), Math.min(cells.maxY(), scope.chunkY() << ChunkPos.SHIFT));
        return !scope.nearlyContains(
                ChunkPos.keyContaining(x, y, object.placement().z()));
    }

    private void forgetIf(Predicate<Told> gone) {
        byObjectId.values().removeIf(told -> {
            boolean isGone = gone.test(told);
            if (isGone) {
                unsent.put(told.id(), Optional.empty());
            }
            return isGone;
        });
    }
}
