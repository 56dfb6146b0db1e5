package dev.terrace.server.internal.player;

import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;

/** What a player is told on examining something that it sees. */
final class ExamineText {
    private static final String NOTHING_SPECIAL = "You see nothing special.";

    private ExamineText() {}

    static String of(Subject subject, OnlinePlayer observer) {
        MapSimulation simulation = observer.map().simulation();
        SimActor self = observer.body();
        SimActor actor = subject instanceof Subject.Actor chosen ? simulation.actor(chosen.id()) : null;
        MapObject real = subject instanceof Subject.Thing chosen ? simulation.object(chosen.objectId()) : null;
        MapObject object = real == null ? null : observer.disclosure().appearanceOf(real);
        if (actor != null && self != null) {
            return actor.name() + " is " + (actor.flying() ? "flying" : "standing") + depth(actor.z() - self.z()) + ".";
        }
        if (object != null && object.role() instanceof Role.Door door) {
            return (object.name().isEmpty() ? "The door" : object.name()) + (door.open() ? " is open." : " is closed.");
        }
        return object == null || object.name().isEmpty() ? NOTHING_SPECIAL : "You see " + object.name() + ".";
    }

    private static String depth(int levels) {
        if (levels == 0) {
            return "";
        }
        return (Math.abs(levels) == 1 ? " one level" : " " + Math.abs(levels) + " levels")
                + (levels > 0 ? " above" : " below");
    }
}
