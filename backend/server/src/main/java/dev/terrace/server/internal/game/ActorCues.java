package dev.terrace.server.internal.game;

import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.media.Cue;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.store.internal.media.LoadedSprite;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.media.AnimationNames;
import dev.terrace.world.internal.media.Turning;

/** Starts the cues that belong to an actor. Nobody sees one that sleeps or is between two maps, so it has none. */
final class ActorCues {
    private ActorCues() {}

    static void play(ActorHandle actor, RunningMaps maps, String animation) {
        String name = AnimationNames.canonical(WorldLimits.checkName("an animation's name", animation));
        SimActor body = actor.body();
        RunningMap map = maps.find(actor.mapName());
        if (body != null && map != null) {
            map.cues().add(new Cue.Play(body.id(), name));
        }
    }

    /** Points a sprite that turns with its facing exactly along an offset. A full tick leaves it at the nearest eighth. */
    static void turn(ActorHandle actor, RunningMaps maps, long dx, long dy) {
        LoadedSprite loaded = maps.media().sprite(actor.appearance());
        SimActor body = actor.body();
        RunningMap map = maps.find(actor.mapName());
        if (loaded != null
                && loaded.sprite().turning() == Turning.FACING
                && body != null
                && map != null
                && !map.cues().isFull()) {
            map.cues().add(new Cue.Turn(body.id(), (int)
                    Math.round(Math.toDegrees(Math.atan2((double) dy, (double) dx)))));
        }
    }
}
