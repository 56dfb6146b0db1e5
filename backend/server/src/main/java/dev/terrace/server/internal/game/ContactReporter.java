package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells the game of plates and triggers, and remembers which ones it believes to be held. A simulation that is replaced
 * cannot report that its actors have come off them, so this does.
 */
final class ContactReporter {
    private record Touch(ActorHandle actor, int triggerId, boolean flying) {}

    /** What is held on one map. For the id of each pressed plate, it has the actor that pressed it. */
    private record Held(Map<Integer, ActorHandle> plates, Set<Touch> triggers) {}

    private final RunningMaps maps;
    private final GameEventDispatcher game;
    private final Map<RunningMap, Held> byMap = new HashMap<>();

    ContactReporter(RunningMaps maps, GameEventDispatcher game) {
        this.maps = maps;
        this.game = game;
    }

    void triggered(RunningMap map, ActorHandle actor, SimEvent.Triggered event) {
        SimEvent.Crossing how = event.crossing();
        boolean entered = how == SimEvent.Crossing.WALK_ON || how == SimEvent.Crossing.FLY_ON;
        boolean flying = how == SimEvent.Crossing.FLY_ON || how == SimEvent.Crossing.FLY_OFF;
        Touch touch = new Touch(actor, event.objectId(), flying);
        if (entered) {
            heldOn(map).triggers().add(touch);
        } else {
            heldOn(map).triggers().remove(touch);
        }
        report(map, touch, entered);
    }

    void plateChanged(RunningMap map, ActorHandle actor, SimEvent.PlateChanged event) {
        if (event.pressed()) {
            heldOn(map).plates().put(event.objectId(), actor);
        } else {
            heldOn(map).plates().remove(event.objectId());
        }
        MapObject plate = map.objects().get(event.objectId());
        if (plate != null) {
            game.fire(actor, new GameEvent.PlateChanged(actor, plate, event.pressed()));
        }
    }

    /** Reports that these actors, who were all that a stopped simulation had, have come off whatever they were on. */
    void releaseAll(RunningMap stopped, List<ActorHandle> actors) {
        Held held = byMap.remove(stopped);
        if (held == null) {
            return;
        }
        held.plates().forEach((id, presser) -> {
            MapObject plate = stopped.objects().get(id);
            // A plate's listener acts on its map, which it could not do to one that is gone.
            if (plate != null && maps.find(stopped.name()) != null) {
                // The one who pressed it may have left it to another long ago.
                ActorHandle last = actors.stream()
                        .filter(actor -> standsOn(
                                stopped.simulation().actor(actor.actor().bodyId()), plate))
                        .findFirst()
                        .orElse(presser);
                game.fire(last, new GameEvent.PlateChanged(last, plate, false));
            }
        });
        held.triggers().forEach(touch -> report(stopped, touch, false));
    }

    private void report(RunningMap map, Touch touch, boolean entered) {
        MapObject trigger = map.objects().get(touch.triggerId());
        if (trigger != null) {
            game.fire(touch.actor(), new GameEvent.Triggered(touch.actor(), trigger, entered, touch.flying()));
        }
    }

    private Held heldOn(RunningMap map) {
        return byMap.computeIfAbsent(map, unused -> new Held(new LinkedHashMap<>(), new LinkedHashSet<>()));
    }

    private static boolean standsOn(@Nullable SimActor body, MapObject plate) {
        if (body == null || body.flying() || body.z() != plate.placement().z()) {
            return false;
        }
        int reach = body.sizeCells() - 1;
        return plate.placement()
                .cells()
                .intersects(new CellBox(body.x(), body.y(), body.x() + reach, body.y() + reach));
    }
}
