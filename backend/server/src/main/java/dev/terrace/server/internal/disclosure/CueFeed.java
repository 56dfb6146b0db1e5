package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.codec.MediaCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.media.Cue;
import dev.terrace.server.internal.media.CueList;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.server.internal.media.PlayerMusic;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.store.internal.media.LoadedSound;
import dev.terrace.world.ContentHash;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells one client of the animations, effects, sounds and music that its player sees or hears on one map. */
final class CueFeed {
    /** The distance of an unseen sound is given in steps of this length, and within the first it has no direction. */
    private static final int UNSEEN_STEP_CELLS = 4;

    private final RunningMap map;
    private final SimActor self;
    private final MediaLibrary library;
    private final ActorFeed actors;
    private final SpriteFeed sprites;
    private final AssetFeed sounds;
    private final AssetFeed music;
    private @Nullable LoadedSound toldMusic;
    private @Nullable Profile lastProfile;
    private long libraryVersion;

    CueFeed(RunningMap map, SimActor self, Storage storage, BulkChannel channel, ActorFeed actors, SpriteFeed sprites) {
        this.map = map;
        this.self = self;
        this.actors = actors;
        this.sprites = sprites;
        library = storage.media();
        sounds = new AssetFeed(storage.assets(), channel, Wire.Bulk.Builder::setSoundPart);
        music = new AssetFeed(storage.assets(), channel, Wire.Bulk.Builder::setMusicPart);
    }

    /** Call it after this tick's actors are written. */
    @SuppressWarnings("ReferenceEquality") // A changed profile is a new object, and comparing deeply is slow.
    void write(ServerMessageWriter out, Profile profile) {
        CueList cues = map.cues();
        for (int i = 0, room = MediaLimits.MAX_CUES_PER_PLAYER_TICK; i < cues.size() && room > 0; i++) {
            room -= write(out, cues.get(i)) ? 1 : 0;
        }
        if (profile != lastProfile || libraryVersion != library.version()) {
            lastProfile = profile;
            libraryVersion = library.version();
            writeMusic(out, library.sound(PlayerMusic.in(profile)));
        }
    }

    /** Writes a sound that is for this player alone. */
    void writeOwnSound(ServerMessageWriter out, String name) {
        boolean unused = writeSound(out, name, Wire.Sound.newBuilder());
    }

    void want(ContentHash hash) {
        sounds.want(hash);
        music.want(hash);
    }

    void sendSounds() {
        sounds.send();
    }

    void sendMusic() {
        music.send();
    }

    boolean isIdle() {
        return sounds.isIdle() && music.isIdle();
    }

    boolean mayRest() {
        return sounds.mayRest() && music.mayRest();
    }

    /** Returns whether the player may know of the cue, and so was sent it. */
    private boolean write(ServerMessageWriter out, Cue cue) {
        if (cue instanceof Cue.Play play) {
            return writePlay(out, play);
        }
        if (cue instanceof Cue.Turn turn) {
            return writeTurn(out, turn);
        }
        if (cue instanceof Cue.Effect effect) {
            return writeEffect(out, effect);
        }
        Cue.Sound sound = (Cue.Sound) cue;
        Wire.Sound.Builder heard = placeOf(sound);
        return heard != null && writeSound(out, sound.name(), heard);
    }

    private boolean writePlay(ServerMessageWriter out, Cue.Play play) {
        int id = actors.idOf(play.actorId());
        if (id >= 0) {
            out.message(
                    Wire.ServerMessage.PLAYS_FIELD_NUMBER,
                    Wire.Play.newBuilder()
                            .setActor(id)
                            .setAnimation(play.animation())
                            .build());
        }
        return id >= 0;
    }

    private boolean writeTurn(ServerMessageWriter out, Cue.Turn turn) {
        int id = actors.idOf(turn.actorId());
        if (id >= 0) {
            out.message(
                    Wire.ServerMessage.TURNS_FIELD_NUMBER,
                    Wire.Turn.newBuilder()
                            .setActor(id)
                            .setDegrees(turn.degrees())
                            .build());
        }
        return id >= 0;
    }

    private boolean writeEffect(ServerMessageWriter out, Cue.Effect effect) {
        if (library.sprite(effect.sprite()) == null || !map.simulation().seesPlace(self, effect.at(), effect.z())) {
            return false;
        }
        sprites.show(effect.sprite());
        out.message(
                Wire.ServerMessage.EFFECTS_FIELD_NUMBER,
                Wire.Effect.newBuilder()
                        .setSprite(effect.sprite())
                        .setAt(pointOf(effect.at()))
                        .setZ(effect.z())
                        .build());
        return true;
    }

    /** As much of a sound's place as the player may know, or null if the player does not hear it. */
    private Wire.Sound.@Nullable Builder placeOf(Cue.Sound sound) {
        MapSimulation simulation = map.simulation();
        Wire.Sound.Builder wire = Wire.Sound.newBuilder().setRadiusCells((int) Math.ceil(sound.radiusCells()));
        if (simulation.seesPlace(self, sound.at(), sound.z())) {
            return wire.setAt(pointOf(sound.at()));
        }
        // Whole cells are compared, or a listener that moves freely could find the exact point at a sector's edge.
        double dx = (double) Point.cellOf(sound.at().x()) - self.x();
        double dy = (double) Point.cellOf(sound.at().y()) - self.y();
        double distanceCells = Math.hypot(dx, dy);
        if (sound.radiusCells() == 0
                || distanceCells > sound.radiusCells()
                || !simulation.mayKnowLevel(self, sound.z())) {
            return null;
        }
        int steps = Math.max(1, (int) Math.ceil(distanceCells / UNSEEN_STEP_CELLS));
        Wire.Sound.Unseen.Builder unseen = Wire.Sound.Unseen.newBuilder().setWithinCells(steps * UNSEEN_STEP_CELLS);
        if (steps > 1) {
            int ways = Direction.ALL.size();
            unseen.setDirection(Math.floorMod(Math.round(Math.atan2(dx, -dy) * ways / (2 * Math.PI)), ways));
        }
        return wire.setUnseen(unseen);
    }

    private boolean writeSound(ServerMessageWriter out, String name, Wire.Sound.Builder wire) {
        LoadedSound sound = library.sound(name);
        if (sound != null) {
            sounds.offer(sound.file().hash(), sound.content());
            out.message(
                    Wire.ServerMessage.SOUNDS_FIELD_NUMBER,
                    wire.setFile(MediaCodec.encode(sound.file())).build());
        }
        return sound != null;
    }

    private void writeMusic(ServerMessageWriter out, @Nullable LoadedSound piece) {
        if (Objects.equals(piece, toldMusic)) {
            return;
        }
        toldMusic = piece;
        Wire.Music.Builder wire = Wire.Music.newBuilder();
        if (piece != null) {
            music.offer(piece.file().hash(), piece.content());
            wire.setFile(MediaCodec.encode(piece.file()));
        }
        out.message(Wire.ServerMessage.MUSIC_FIELD_NUMBER, wire.build());
    }

    private static Wire.Point pointOf(Point point) {
        return Wire.Point.newBuilder().setX(point.x()).setY(point.y()).build();
    }
}
