package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.delivery.ActorPacer;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** What one player may know of the map that it is on. It lasts from its arrival there until it leaves. */
final class MapView {
    private final RunningMap map;
    private final SimActor self;
    private final ActorFeed actors;
    private final ProjectileFeed projectiles;
    private final DefinitionFeed definitions;
    private final OwnStateFeed ownState;
    private final ObjectFeed objects;
    private final SceneryFeed scenery;
    private final SceneryWatch watch;
    private final BuilderFeed builderFeed;
    private final MediaLibrary library;
    private final AssetFeed images;
    private final SpriteFeed sprites;
    private final BulkChannel channel;

    /** Null unless the player is in an editor. */
    private @Nullable ObjectListFeed objectList;

    private final CueFeed cues;
    private long libraryVersion;

    /** Whether the scenery and the files have nothing to send until something changes. */
    private boolean resting;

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
        library = storage.media();
        images = new AssetFeed(storage.assets(), channel, Wire.Bulk.Builder::setAssetPart);
        sprites = new SpriteFeed(library, channel, images);
        actors = new ActorFeed(
                map,
                self,
                actorPacer,
                actor -> sprites.show(
                        map.running().actorMessages().profileOf(actor).appearance()));
        cues = new CueFeed(map, self, storage, channel, actors, sprites);
        definitions = new DefinitionFeed(map, library, images, channel, builder);
        objects = new ObjectFeed(map, self, builder, channel, definitions, newObjectIds);
        scenery = new SceneryFeed(map, self, builder, channel, definitions, objects);
        watch = new SceneryWatch(map, self, library);
        ownState = new OwnStateFeed(map, self);
        projectiles = new ProjectileFeed(map, self, sprites);
        builderFeed = new BuilderFeed(map, channel, definitions, storage.tilesets());
    }

    /** Writes this tick's news, and gives the bulk channel what it has room for. */
    void write(ServerMessageWriter out, int radiusChunks, @Nullable CellPos camera, long tick) {
        resting &= !watch.takeChanges();
        if (!resting) {
            scenery.updateScope(radiusChunks, camera);
        }
        actors.write(out, camera, tick);
        projectiles.write(out, camera);
        Profile profile = map.running().actorMessages().profileOf(self);
        ownState.write(out, profile, scenery.scope(), actors.targetId());
        writeMedia(out, profile);
        if (!resting) {
            sendBulk(out, camera);
            resting = scenery.mayRest() && images.mayRest() && cues.mayRest();
        }
    }

    void read(Wire.ClientMessage message) {
        resting = false;
        scenery.read(message);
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
        resting = false;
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
        scenery.save();
    }

    boolean isIdle() {
        return actors.isIdle()
                && scenery.isIdle()
                && (objectList == null || objectList.isIdle())
                && images.isIdle()
                && sprites.isIdle()
                && cues.isIdle();
    }

    /** Fills the bulk channel, with what the player needs most first. */
    private void sendBulk(ServerMessageWriter out, @Nullable CellPos camera) {
        scenery.update();
        if (objectList != null) {
            objectList.sendChanges();
        }
        scenery.sendNear(camera);
        images.send();
        cues.sendSounds();
        scenery.sendFar();
        if (objectList != null) {
            objectList.sendRest();
        }
        cues.sendMusic();
        scenery.endTick(out);
    }

    private void writeMedia(ServerMessageWriter out, Profile profile) {
        if (libraryVersion != library.version()) {
            libraryVersion = library.version();
            definitions.catchUp();
            definitions.catchUpWithSprites();
            if (objectList != null) {
                library.spriteNames().forEach(sprites::show);
            }
        }
        cues.write(out, profile);
        sprites.write(out);
    }
}
