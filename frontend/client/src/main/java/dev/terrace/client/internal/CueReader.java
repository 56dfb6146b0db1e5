package dev.terrace.client.internal;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.media.Animations;
import dev.terrace.client.internal.media.SoundMixer;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.protocol.internal.codec.MediaCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.media.SoundFile;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;

/** Hands the animations, effects, sounds and music in a server's message to the parts that play them. */
final class CueReader {
    private final KnownMap map;
    private final RemoteActors actors;
    private final Animations animations;
    private final SoundMixer sound;

    CueReader(KnownMap map, RemoteActors actors, Animations animations, SoundMixer sound) {
        this.map = map;
        this.actors = actors;
        this.animations = animations;
        this.sound = sound;
    }

    /** Call it after the message's actors are applied. */
    void read(Wire.ServerMessage message, int viewRadiusCells, long nowNanos) {
        boolean entered = !message.getEnteredMap().isEmpty();
        if (entered) {
            animations.clear();
            sound.leaveMap();
        }
        if (entered || message.hasMusic()) {
            sound.setMusic(
                    message.getMusic().hasFile()
                            ? MediaCodec.decode(message.getMusic().getFile())
                            : null);
        }
        for (String name : message.getComingSpritesList()) {
            map.sprites().expect(name);
        }
        for (Wire.Play play : message.getPlaysList()) {
            RemoteActor actor = actors.get(play.getActor());
            if (actor != null) {
                animations.of(actor).play(WorldLimits.checkName("an animation's name", play.getAnimation()), nowNanos);
            }
        }
        for (Wire.Turn turn : message.getTurnsList()) {
            RemoteActor actor = actors.get(turn.getActor());
            if (actor != null) {
                animations.of(actor).aim(Math.toRadians(turn.getDegrees()), nowNanos);
            }
        }
        for (Wire.Effect effect : message.getEffectsList()) {
            CellPos cell = pointOf(effect.getAt()).cell(effect.getZ());
            animations.addEffect(
                    WorldLimits.checkName("a sprite's name", effect.getSprite()),
                    pointOf(effect.getAt()),
                    cell.z(),
                    nowNanos);
        }
        for (Wire.Sound heard : message.getSoundsList()) {
            play(heard, Math.max(viewRadiusCells, heard.getRadiusCells()), nowNanos);
        }
    }

    private void play(Wire.Sound heard, int rangeCells, long nowNanos) {
        SoundFile file = MediaCodec.decode(heard.getFile());
        RemoteActor self = actors.self();
        if (heard.hasAt() && self != null) {
            double dxCells =
                    ((double) heard.getAt().getX() - (double) self.centre().x()) / Point.SUBUNITS_PER_CELL;
            double dyCells =
                    ((double) heard.getAt().getY() - (double) self.centre().y()) / Point.SUBUNITS_PER_CELL;
            sound.playFrom(file, dxCells, dyCells, rangeCells, true, nowNanos);
        } else if (heard.hasUnseen() && heard.getUnseen().hasDirection()) {
            Direction way = ValueCodec.direction(heard.getUnseen().getDirection());
            double steps = heard.getUnseen().getWithinCells() / Math.hypot(way.dx(), way.dy());
            sound.playFrom(file, way.dx() * steps, way.dy() * steps, rangeCells, false, nowNanos);
        } else if (heard.hasUnseen()) {
            sound.playFrom(file, 0, 0, rangeCells, false, nowNanos);
        } else {
            sound.play(file, nowNanos);
        }
    }

    private static Point pointOf(Wire.Point wire) {
        return new Point(wire.getX(), wire.getY());
    }
}
