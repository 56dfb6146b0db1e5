package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A game that fails unless each level, plate and trigger that it hears of is entered and left by turns. */
final class EventPairs implements Game {
    private final Map<Actor, String> levels = new HashMap<>();
    private final Set<String> plates = new HashSet<>();
    private final Set<String> triggers = new HashSet<>();
    private final Set<String> kindsHeard = new HashSet<>();

    @Override
    public void start(GameWorld world) {
        // NPCs end with their server, and the game is not told of that.
        levels.clear();
        plates.clear();
        triggers.clear();
        world.on(GameEvent.EnteredLevel.class, event -> {
            assertThat(levels.put(event.actor(), placeOf(event.actor(), event.z())))
                    .as("the level that %s never left", event.actor())
                    .isNull();
            kindsHeard.add(event.actor() instanceof Player ? placeOf(event.actor(), event.z()) : "waking");
        });
        world.on(
                GameEvent.LeftLevel.class,
                event -> assertThat(levels.remove(event.actor())).isEqualTo(placeOf(event.actor(), event.z())));
        world.on(GameEvent.Left.class, event -> assertThat(levels).doesNotContainKey(event.player()));
        world.on(GameEvent.Fell.class, event -> kindsHeard.add("fall"));
        world.on(GameEvent.PlateChanged.class, event -> {
            toggle(plates, placeOf(event.actor(), event.plate().id()), event.pressed());
            kindsHeard.add("plate");
        });
        world.on(GameEvent.Triggered.class, event -> {
            String contact = placeOf(event.actor(), event.trigger().id());
            toggle(triggers, event.actor() + " " + event.actor().id() + " on " + contact, event.entered());
            kindsHeard.add("trigger");
        });
    }

    /** The plates of a map go with it, unreleased. */
    void forgetPlatesOf(String map) {
        plates.removeIf(plate -> plate.startsWith(map + " "));
    }

    /** The map and level that the game believes an actor to be on, or null. */
    String levelOf(Actor actor) {
        return levels.get(actor);
    }

    /** The kinds of event so far, and the maps and levels that players have entered. */
    Set<String> kindsHeard() {
        return kindsHeard;
    }

    boolean isAllLeft() {
        return levels.isEmpty() && plates.isEmpty() && triggers.isEmpty();
    }

    @Override
    public String toString() {
        return "levels " + levels + ", plates " + plates + ", triggers " + triggers;
    }

    static String placeOf(Actor actor, int number) {
        return actor.map().name() + " " + number;
    }

    private static void toggle(Set<String> held, String contact, boolean on) {
        assertThat(on ? held.add(contact) : held.remove(contact))
                .as("whether it is news that %s is %s", contact, on ? "on" : "off")
                .isTrue();
    }
}
