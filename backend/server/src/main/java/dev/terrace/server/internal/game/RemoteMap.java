package dev.terrace.server.internal.game;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.MapCell;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Projectile;
import dev.terrace.server.game.RayHit;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.MapSignal;
import dev.terrace.server.internal.edit.FitRules;
import dev.terrace.server.internal.map.ObjectIds;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.map.SavedMapState;
import dev.terrace.server.internal.media.Cue;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A map that another server runs. It is read from the node's mirror, and changed by requests to that server. */
final class RemoteMap implements StatefulMap {
    private final MapAddress address;
    private final MapHandles mapHandles;
    private final RequestSender sender;
    private final RemoteMapView view;
    private final long openingNumber;
    private boolean privatelyOpened;

    /** The last tick in which it asked the cluster to open the instance. */
    private long openedTick = -1;

    /** The tick in which this copy opened the instance under a new name, so that nobody else can have changed it. */
    private long creationTick = -1;

    /** Whether the game has left a change of levels or tile types to the map's own copy, which may not have run yet. */
    private boolean leftRedefinition;

    RemoteMap(MapAddress address, long openingNumber, MapHandles mapHandles, RequestSender sender) {
        this.openingNumber = openingNumber;
        this.address = address;
        this.mapHandles = mapHandles;
        this.sender = sender;
        view = new RemoteMapView(address, mapHandles, entry -> sendAndShow(MapRequest.of(entry)));
    }

    /** Notes that only this copy of the game has opened the instance, so that no other copy sets it up in its place. */
    void markPrivatelyOpened() {
        privatelyOpened = true;
    }

    void markCreated() {
        creationTick = clockTicks();
    }

    boolean isPrivatelyOpened() {
        return privatelyOpened;
    }

    MapAddress address() {
        return address;
    }

    @Override
    public String name() {
        return address.name();
    }

    @Override
    public boolean runsHere() {
        return false;
    }

    @Override
    public boolean exists() {
        return mapHandles.handleOf(name()) instanceof RemoteMap now && now.openingNumber == openingNumber;
    }

    @Override
    public boolean isInstance() {
        return address.isInstance();
    }

    @Override
    public @Nullable String template() {
        return isInstance() && !view.isGenerated() ? address.storedName() : null;
    }

    @Override
    public long openingNumber() {
        return openingNumber;
    }

    /** In code that every copy of the game runs, only the map's own copy gets true. Elsewhere the answer cannot be known. */
    @Override
    public boolean once(String name) {
        requireSameInEveryCopy("answer once");
        return false;
    }

    @Override
    public <T> T get(DataKey<T> key) {
        requireMirrored("its data");
        return StatefulMap.super.get(key);
    }

    @Override
    public OptionalLong ticksUntil(String name) {
        requireMirrored("its timers");
        return StatefulMap.super.ticksUntil(name);
    }

    @Override
    public SavedMapState state() {
        return view.state();
    }

    @Override
    public long clockTicks() {
        return mapHandles.clockTicks();
    }

    @Override
    public MapDefinition definition() {
        return view.definition();
    }

    @Override
    public List<MapObject> objects() {
        requireMirrored("its objects");
        return List.copyOf(view.objects().values());
    }

    @Override
    public int objectCount() {
        requireMirrored("its objects");
        return lastKnownObjects().size();
    }

    @Override
    public @Nullable MapObject object(int id) {
        requireMirrored("its objects");
        return lastKnownObjects().get(id);
    }

    @Override
    public Map<Integer, MapObject> lastKnownObjects() {
        return view.objects();
    }

    @Override
    public int newObjectId() {
        // The map's own server counts up from far below, so a random id here is free there too.
        return ThreadLocalRandom.current()
                .ints(ObjectIds.FIRST_SPARSE_ID, 2 * ObjectIds.FIRST_SPARSE_ID)
                .filter(id -> !lastKnownObjects().containsKey(id))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void edit(Edit edit) {
        if (edit instanceof Edit.PutObject put) {
            swap(put.object().id(), put.object());
        } else if (edit instanceof Edit.RemoveObject remove) {
            swap(remove.objectId(), null);
        } else if (edit instanceof Edit.SwapObject swap
                && Objects.equals(lastKnownObjects().get(swap.objectId()), swap.expected())) {
            swap(swap.objectId(), swap.object());
        } else if (RemoteMapView.redefines(edit)) {
            leftRedefinition |= !takesRequests();
            sendAndShow(changeOf(edit));
        } else {
            checkFit(rules -> rules.checkCells(edit));
            send(changeOf(edit));
        }
    }

    @Override
    public void setLight(int z, AmbientLight light, int fadeTicks) {
        checkFit(rules -> rules.levelAt(z));
        send(new MapRequest.SetLight(z, light, fadeTicks));
    }

    @Override
    public @Nullable MapCell cell(CellPos at) {
        return null;
    }

    @Override
    public Registration load(CellPos at, Consumer<@Nullable MapCell> then) {
        // What every copy of the game does, the map's own copy does too, and that one is called back.
        requireSameInEveryCopy("read its cells");
        return () -> {};
    }

    @Override
    public List<Actor> actorsNear(Point centre, int z, double radiusCells) {
        requireSameInEveryCopy("find its actors");
        return List.of();
    }

    @Override
    public List<MapObject> objectsNear(Point centre, int z, double radiusCells) {
        requireMirrored("its objects");
        return new SearchArea(centre, z, radiusCells)
                .objectsAmong(
                        view.objects().values().stream().map(IndexedObject::of).toList());
    }

    @Override
    public List<Actor> actors() {
        return List.of();
    }

    @Override
    public @Nullable Npc npc(String name) {
        requireSameInEveryCopy("find its actors");
        return null;
    }

    @Override
    public Npc spawn(NpcKind kind, CellPos at) {
        return spawn(kind, at, false);
    }

    @Override
    public Npc spawnSaved(NpcKind kind, CellPos at) {
        return spawn(kind, at, true);
    }

    private Npc spawn(NpcKind kind, CellPos at, boolean saved) {
        UUID id = UUID.randomUUID();
        send(new MapRequest.Spawn(id, kind, at, saved));
        return new NpcHandle(id, kind, name(), at, mapHandles.context());
    }

    @Override
    public Registration addSpawner(Spawner spawner) {
        send(new MapRequest.AddSpawner(spawner));
        return () -> {};
    }

    /** The game on its own server hears of the hit, and finds there the data that was set in this tick. */
    @Override
    public Projectile launch(Shot shot, @Nullable Actor owner) {
        ProjectileHandle projectile = new ProjectileHandle(this, shot, owner);
        MapRequest.Shooter shooter = owner == null ? null : ShooterTransfer.describe((ActorHandle) owner);
        if (maySend()) {
            Consumer<MapRequest> amend = queue(new MapRequest.Launch(shot, shooter, Map.of()));
            projectile.watchData(data -> amend.accept(new MapRequest.Launch(shot, shooter, data)));
        }
        return projectile;
    }

    /** None of its cells is in memory here, so every ray stops at once. */
    @Override
    public RayHit raycast(Ray ray, @Nullable Actor owner) {
        return new RayHit(ray.from(), ray.z(), null, null);
    }

    @Override
    public RayHit raycastTerrain(Ray ray, @Nullable Actor owner) {
        return raycast(ray, owner);
    }

    @Override
    public void showEffect(String sprite, Point at, int z) {
        signal(new MapSignal.ShowEffect(
                new Cue.Effect(mapHandles.context().maps().media().checkSprite(sprite), at, z)));
    }

    @Override
    public void playSound(String sound, Point at, int z, double radiusCells) {
        signal(new MapSignal.PlaySound(
                new Cue.Sound(mapHandles.context().maps().media().checkSound(sound), at, z, radiusCells)));
    }

    @Override
    public String toString() {
        return name();
    }

    /** False in code that does the same in every copy of the game, as the map's own copy then makes the change itself. */
    boolean takesRequests() {
        return privatelyOpened || !mapHandles.origin().isSameInEveryCopy();
    }

    void send(MapRequest request) {
        if (maySend()) {
            var unused = queue(request);
        }
    }

    /** An instance is in no mirror, so its view is true only until its own server or another copy may have changed it. */
    private void requireMirrored(String what) {
        if (isInstance() && creationTick != clockTicks()) {
            requireSameInEveryCopy("read " + what);
        }
    }

    /**
     * Refuses a question that only the map's own server can answer, since the tick cannot wait for it. Code that every copy
     * runs may ask, as the map's own copy asks too, and acts on the true answer.
     */
    private void requireSameInEveryCopy(String task) {
        if (!mapHandles.origin().isSameInEveryCopy()) {
            throw new TerraceException("map " + name() + " runs on another server, which alone can " + task
                    + "; do that in a handler of " + (isInstance() ? "its opening (\"open\"), or of " : "")
                    + "a saved timer (\"timer\") that you schedule on it");
        }
    }

    /**
     * Has the cluster open an instance that this copy of the game has opened. It is called at the first use, so that one
     * which is kept for later needs no server and cannot idle.
     */
    void open() {
        RunningMaps maps = mapHandles.context().maps();
        if (!isInstance() || !maps.remote().needsOpening(name()) || maps.servesOnlyLogins()) {
            return;
        }
        if (openedTick != clockTicks()) {
            openedTick = clockTicks();
            var unused = sender.queue(new MapRequest.OpenInstance());
        }
        sender.whenMirrored(maps.remote().noteOpening(name()));
    }

    /** Has the server of an instance close it. */
    void drop() {
        if (maySend()) {
            var unused = sender.queue(new MapRequest.DropInstance());
            sender.whenMirrored(mapHandles.context().maps().remote().noteClosing(name()));
        } else {
            mapHandles.context().maps().remote().forget(name());
        }
    }

    private Consumer<MapRequest> queue(MapRequest request) {
        open();
        return sender.queue(request);
    }

    private void sendAndShow(MapRequest request) {
        if (maySend()) {
            var unused = queue(request);
            view.showUntilMirrored(request, sender);
        }
    }

    private void signal(MapSignal signal) {
        if (maySend()) {
            sender.signal(signal);
        }
    }

    /** Throws a {@link TerraceException} for an instance that has closed. */
    private boolean maySend() {
        if (isInstance() && !exists()) {
            throw Instances.closed(this);
        }
        if (mapHandles.context().maps().servesOnlyLogins()) {
            return false;
        }
        if (!takesRequests()) {
            mapHandles.origin().noteLeftToOwnCopy(name());
        }
        return takesRequests();
    }

    /** Throws what the map's own server would, where the view can tell. That of an instance lacks its later levels and tiles. */
    private void checkFit(Consumer<FitRules> check) {
        if (takesRequests() && !isInstance() && !leftRedefinition && !view.awaitsRedefinition()) {
            RunningMaps maps = mapHandles.context().maps();
            check.accept(new FitRules(
                    definition(),
                    type -> maps.tilesets().holding(type) != null
                            || maps.media().hasSprite(type)));
        }
    }

    private MapRequest changeOf(Edit edit) {
        MapAddress own = mapHandles.context().maps().handOver().ownMap();
        return new MapRequest.Change(edit, own == null ? null : own.name());
    }

    // What was read may be stale, so the edit is conditional and cannot overwrite someone's later change.
    private void swap(int id, @Nullable MapObject object) {
        if (object != null) {
            checkFit(rules -> rules.checkObject(lastKnownObjects().get(id), object));
        }
        MapObject expected =
                object == null ? view.objects().remove(id) : view.objects().put(id, object);
        if (!takesRequests()) {
            view.noteUnsentChange();
        }
        sendAndShow(changeOf(new Edit.SwapObject(id, expected, object)));
    }
}
