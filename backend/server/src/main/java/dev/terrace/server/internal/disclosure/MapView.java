package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.codec.PropertyCodec;
import dev.terrace.protocol.internal.codec.TerrainCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.delivery.ActorPacer;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** What one player may know of the map that it is on. It lasts from its arrival there until it leaves. */
final class MapView {

    /** Chunks this near go before images, so that a teleport's destination never waits for one. */
    private static final int URGENT_CELLS = 48;

    private final RunningMap map;
    private final SimActor self;
    private final ActorFeed actors;
    private final ProjectileFeed projectiles;
    private final DefinitionFeed definitions;
    private final ChunkFeed chunks;
    private final ObjectFeed objects;
    private final TerrainDoors doors;
    private final WallFeed walls;
    private final LightFeed lights;
    private final TerrainKnowledge terrain;
    private final BuilderFeed builderFeed;
    private final MediaLibrary library;
    private final AssetFeed images;
    private final SpriteFeed sprites;
    private final BulkChannel channel;

    /** Null unless the player is in an editor. */
    private @Nullable ObjectListFeed objectList;

    private final CueFeed cues;
    private long libraryVersion;
    private ChunkScope scope = ChunkScope.NOTHING;
    private int scopedZ;
    private MapDefinition scopedMap;
    private Wire.@Nullable OwnState toldState;
    private Map<String, Property> toldData = Map.of();
    private Wire.Velocity toldVelocity = Wire.Velocity.getDefaultInstance();

    MapView(
            RunningMap map,
            SimActor self,
            boolean builder,
            BulkChannel channel,
            ActorPacer actorPacer,
            Storage storage,
            IntSupplier newObjectIds) {
        this.map = map;
        this.self = self;
        this.channel = channel;
        scopedMap = map.definition();
        library = storage.media();
        images = new AssetFeed(storage.assets(), channel, Wire.Bulk.Builder::setAssetPart);
        sprites = new SpriteFeed(library, channel, images);
        actors = new ActorFeed(
                map,
                self,
                actorPacer,
                actor -> sprites.show(map.actorMessages().profileOf(actor).appearance()));
        cues = new CueFeed(map, self, storage, channel, actors, sprites);
        definitions = new DefinitionFeed(map, library, images, channel, builder);
        objects = new ObjectFeed(map, self, builder, channel, definitions, newObjectIds);
        walls = new WallFeed(map, self, channel, definitions, this::shownTilesOn);

        lights = new LightFeed(map, definitions);
        projectiles = new ProjectileFeed(map, self, sprites);
        builderFeed = new BuilderFeed(map, channel, definitions, storage.tilesets());
        chunks = new ChunkFeed(
                channel, definitions, this::viewOf, walls::shownCellsChanged, this::chunkSent, storage.counters());
        terrain = new TerrainKnowledge(map, self, builder, chunks::changed);
        doors = new TerrainDoors(map, chunks, terrain);
    }

    /** Writes this tick's news, and gives the bulk channel what it has room for. */
    void write(ServerMessageWriter out, int radiusChunks, @Nullable CellPos camera, long tick) {
        updateScope(radiusChunks, camera);
        actors.write(out, camera, tick);
        projectiles.write(out, camera);
        writeOwnState(out);
        if (map.definition().movement() == Movement.FREE) {
            writeOwnVelocity(out);
        }
        writeMedia(out);
        terrain.update();
        objects.update(scope);

        objects.addUnseen(doors);
        objects.send();
        if (objectList != null) {
            objectList.sendChanges();
        }
        chunks.send(URGENT_CELLS);
        walls.send(scope, camera);
        images.send();
        cues.sendSounds();
        chunks.send(Integer.MAX_VALUE);
        if (objectList != null) {
            objectList.sendRest();
        }
        cues.sendMusic();
        chunks.readAhead();
        lights.write(out, scope);
    }

    void read(Wire.ClientMessage message) {
        message.getReleasedChunksList()
                .forEach(at -> chunks.release(ValueCodec.chunk(at).key()));
        message.getWantedChunksList()
                .forEach(at -> chunks.want(ValueCodec.chunk(at).key()));
        message.getWantedAssetsList().forEach(hash -> {
            images.want(ValueCodec.hash(hash));
            cues.want(ValueCodec.hash(hash));
        });
    }

    Subject resolve(Wire.Interact interact) {
        return switch (interact.getSubjectCase()) {
            case ACTOR -> actors.resolve(interact.getActor());
            case OBJECT -> objects.resolve(interact.getObject());
            case SUBJECT_NOT_SET -> new Subject.Unknown();
        };
    }

    List<Integer> resolve(Wire.Selection selection) {
        return actors.resolve(selection);
    }

    boolean sees(Subject subject) {
        MapSimulation simulation = map.simulation();
        if (subject instanceof Subject.Actor chosen) {
            SimActor other = simulation.actor(chosen.id());
            return other != null && simulation.canSee(self, other);
        }
        MapObject object = subject instanceof Subject.Thing chosen ? simulation.object(chosen.objectId()) : null;
        return object != null && simulation.canSee(self, object);
    }

    @Nullable
    MapObject appearanceOf(MapObject object) {
        return objects.appearanceOf(object);
    }

    /** Tells the client of the game's sprite of this name, if there is one. Call it for whatever the player is shown. */
    /** An icon is the game's sprite of that name, or else a tile of the map. */
    void showIcon(String name) {
        sprites.show(name);
        definitions.sendType(name);
    }

    CueFeed cues() {
        return cues;
    }

    /** Tells the client what only an editor needs. Call it in each tick, before {@link #write}. */
    void sendToEditor() {
        if (objectList == null) {
            objectList = new ObjectListFeed(map, channel);
            objects.showAsAuthored();
            library.spriteNames().forEach(sprites::show);
        }
        builderFeed.send();
    }

    BuilderFeed builderFeed() {
        return builderFeed;
    }

    void select(Subject subject) {
        actors.select(subject);
    }

    void save() {
        terrain.save();
    }

    boolean isIdle() {
        return actors.isIdle()
                && chunks.isIdle()
                && walls.isIdle()
                && objects.isIdle()
                && (objectList == null || objectList.isIdle())
                && images.isIdle()
                && sprites.isIdle()
                && cues.isIdle()
                && doors.isIdle()
                && terrain.isIdle();
    }

    private TerrainKnowledge.@Nullable View viewOf(long key) {
        return terrain.viewOf(key);
    }

    private void chunkSent(long key) {
        doors.chunkSent(key);
    }

    private WallPatch.TilePredicate shownTilesOn(int z) {
        return (x, y) -> chunks.shows(x, y, z);
    }

    @SuppressWarnings("ReferenceEquality") // A changed definition is a new object, and comparing deeply is slow.
    private void updateScope(int radiusChunks, @Nullable CellPos camera) {
        int x = camera == null ? self.x() : camera.x();
        int y = camera == null ? self.y() : camera.y();
        int z = camera == null ? self.z() : camera.z();
        chunks.focusOn(x, y, z);
        // A player who is being sent to a private level that will refuse it is told of no level at all.
        boolean barred = camera == null && !map.simulation().mayKnowLevel(self, z);
        ChunkScope next = barred
                ? ChunkScope.NOTHING
                : new ChunkScope(
                        x >> ChunkPos.SHIFT,
                        y >> ChunkPos.SHIFT,
                        radiusChunks,
                        farthestLevel(camera, -1),
                        farthestLevel(camera, 1),
                        camera != null);
        boolean recheck = scopedMap != map.definition() || next.seesAll() != scope.seesAll();
        if (recheck || !next.equals(scope) || scopedZ != self.z()) {
            scopedZ = self.z();
            scope = next;
            scopedMap = map.definition();
            definitions.catchUp();
            chunks.rescope(scope, scopedMap, recheck);
            terrain.rescope(scope);
            for (int level = scope.lowestLevel(); level <= scope.highestLevel(); level++) {
                // Any other level is first sent with the first thing on it that the player sees.
                if (level == z || scope.seesAll() || definitions.hasSentLevel(level)) {
                    definitions.sendLevel(level);
                }
            }
        }
    }

    /** A builder's camera gets the nearest levels even if they are not linked, and any beyond them that are. */
    private int farthestLevel(@Nullable CellPos camera, int way) {
        if (camera == null) {
            return map.simulation().lastLevelWithKnownTerrain(self, way);
        }
        int z = camera.z();
        while (Math.abs(z - camera.z()) < SimLimits.MAX_TERRAIN_DEPTH_LEVELS
                && map.definition().isLinkedAbove(Math.min(z, z + way))) {
            z += way;
        }
        return camera.z() + way * Math.max(SimLimits.MAX_DEPTH_LEVELS, Math.abs(z - camera.z()));
    }

    private void writeMedia(ServerMessageWriter out) {
        if (libraryVersion != library.version()) {
            libraryVersion = library.version();
            definitions.catchUp();
            definitions.catchUpWithSprites();
            if (objectList != null) {
                library.spriteNames().forEach(sprites::show);
            }
        }
        cues.write(out);
        sprites.announce(out);
        sprites.send();
    }

    private void writeOwnVelocity(ServerMessageWriter out) {
        Motion motion = self.motion();
        if (motion.velocityX() != toldVelocity.getX() || motion.velocityY() != toldVelocity.getY()) {
            toldVelocity = Wire.Velocity.newBuilder()
                    .setX(motion.velocityX())
                    .setY(motion.velocityY())
                    .build();
            out.message(Wire.ServerMessage.OWN_VELOCITY_FIELD_NUMBER, toldVelocity);
        }
    }

    private void writeOwnState(ServerMessageWriter out) {
        Wire.OwnState told = toldState;
        boolean flightForbidden = !map.simulation().mayFlyOn(self, self.z());
        Map<String, Property> data =
                CustomData.only(map.actorMessages().profileOf(self).data(), CustomData.FOR_OWNER);
        if (told != null
                && data.equals(toldData)
                && told.getActorsOverlap() == map.definition().actorsOverlap()
                && told.getCanFly() == self.canFly()
                && told.getSpeed() == self.speed()
                && TerrainCodec.decode(told) == self.terrains()
                && told.getParalyzed() == self.has(Status.PARALYZED)
                && told.getDarkSight() == self.has(Status.DARK_SIGHT)
                && told.getFlightForbidden() == flightForbidden
                && told.getLowestLevel() == scope.lowestLevel()
                && told.getHighestLevel() == scope.highestLevel()
                && (told.hasTarget() ? told.getTarget() : -1) == actors.targetId()) {
            return;
        }
        toldData = data;
        Wire.OwnState.Builder state = Wire.OwnState.newBuilder()
                .addAllData(PropertyCodec.encode(data))
                .setFreeMovement(map.definition().movement() == Movement.FREE)
                .setActorsOverlap(map.definition().actorsOverlap())
                .setCanFly(self.canFly())
                .setSpeed(self.speed())
                .setParalyzed(self.has(Status.PARALYZED))
                .setDarkSight(self.has(Status.DARK_SIGHT))
                .setFlightForbidden(flightForbidden)
                .setLowestLevel(scope.lowestLevel())
                .setHighestLevel(scope.highestLevel());
        TerrainCodec.encode(self.terrains(), state);
        toldState = (actors.targetId() < 0 ? state : state.setTarget(actors.targetId())).build();
        out.message(Wire.ServerMessage.OWN_STATE_FIELD_NUMBER, toldState);
    }
}
