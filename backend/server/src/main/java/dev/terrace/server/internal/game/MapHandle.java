package dev.terrace.server.internal.game;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.MapCell;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Projectile;
import dev.terrace.server.game.RayHit;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.SavedMapState;
import dev.terrace.server.internal.media.Cue;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A map of this server as the game sees it. It refers to the map by name, so it stays valid when the map is imported
 * again. That of an instance ends with the instance, and never stands for a later one of the same name.
 *
 * @param identity null unless it is an instance
 */
record MapHandle(String name, @Nullable InstanceIdentity identity, HandleContext context) implements StatefulMap {

    RunningMap running() {
        if (identity != null && !exists()) {
            throw Instances.closed(this);
        }
        return context.maps().get(name);
    }

    @Override
    public boolean runsHere() {
        context.origin().markLocal();
        return true;
    }

    @Override
    public boolean exists() {
        return context.maps().find(name) != null && equals(context.mapHandles().apply(name));
    }

    @Override
    public boolean isInstance() {
        return identity != null;
    }

    @Override
    public @Nullable String template() {
        return identity == null ? null : identity.template();
    }

    @Override
    public long openingNumber() {
        return identity == null ? 0 : identity.number();
    }

    @Override
    public SavedMapState state() {
        return running().state();
    }

    @Override
    public long clockTicks() {
        return context.timers().clockTicks();
    }

    @Override
    public MapDefinition definition() {
        return running().definition();
    }

    @Override
    public List<MapObject> objects() {
        return List.copyOf(running().objects().values());
    }

    @Override
    public int objectCount() {
        return running().objects().size();
    }

    @Override
    public @Nullable MapObject object(int id) {
        return running().objects().get(id);
    }

    @Override
    public Map<Integer, MapObject> lastKnownObjects() {
        return running().objects();
    }

    @Override
    public int newObjectId() {
        return running().newObjectId();
    }

    @Override
    public void edit(Edit edit) {
        SpriteTiles.defineFor(edit, running(), context.maps().media());
        running().edits().submitFromGame(edit);
    }

    @Override
    public void setLight(int z, AmbientLight light, int fadeTicks) {
        running().setLight(z, light, fadeTicks);
    }

    @Override
    public @Nullable MapCell cell(CellPos at) {
        return CellReader.read(running(), at);
    }

    @Override
    public Registration load(CellPos at, Consumer<@Nullable MapCell> then) {
        return context.cells().load(running(), at, then);
    }

    @Override
    public List<Actor> actorsNear(Point centre, int z, double radiusCells) {
        return context.registry().index().near(running(), new SearchArea(centre, z, radiusCells));
    }

    @Override
    public List<MapObject> objectsNear(Point centre, int z, double radiusCells) {
        return new SearchArea(centre, z, radiusCells).objectsOf(running().objectIndex());
    }

    @Override
    public List<Actor> actors() {
        if (isInstance() && !exists()) {
            return List.of();
        }
        return context.registry()
                .all()
                .filter(actor -> actor.mapName().equals(name))
                .map(Actor.class::cast)
                .toList();
    }

    @Override
    public Npc spawn(NpcKind kind, CellPos at) {
        return spawn(UUID.randomUUID(), kind, at, false);
    }

    @Override
    public Npc spawnSaved(NpcKind kind, CellPos at) {
        return spawn(UUID.randomUUID(), kind, at, true);
    }

    /** The same for an NPC that has got its id from the server that asked for it. */
    NpcHandle spawn(UUID id, NpcKind kind, CellPos at, boolean saved) {
        NpcHandle npc = new NpcHandle(id, kind, running().name(), at, context);
        if (saved) {
            context.registry().saved().add(npc);
        } else if (context.origin().isReplicated()) {
            npc.markReplicated();
        }
        context.registry().add(npc);
        return npc;
    }

    @Override
    public Registration addSpawner(Spawner spawner) {
        SpawnerTask task = new SpawnerTask(spawner, this, List.of(), List.of());
        return context.registry().addSpawner(running().name(), task);
    }

    @Override
    public void showEffect(String sprite, Point at, int z) {
        running().cues().add(new Cue.Effect(context.maps().media().checkSprite(sprite), at, z));
    }

    @Override
    public void playSound(String sound, Point at, int z, double radiusCells) {
        running().cues().add(new Cue.Sound(context.maps().media().checkSound(sound), at, z, radiusCells));
    }

    @Override
    public Projectile launch(Shot shot, @Nullable Actor owner) {
        return new MapShots(running(), context.registry()).launch(this, shot, owner);
    }

    @Override
    public @Nullable RayHit raycast(Ray ray, @Nullable Actor owner) {
        return new MapShots(running(), context.registry()).raycast(ray, owner, true);
    }

    @Override
    public @Nullable RayHit raycastTerrain(Ray ray, @Nullable Actor owner) {
        return new MapShots(running(), context.registry()).raycast(ray, owner, false);
    }

    @Override
    public String toString() {
        return name;
    }
}
