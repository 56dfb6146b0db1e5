package dev.terrace.script.internal;

import dev.terrace.script.internal.api.RefusableEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Registration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Stands in for a script that is not running, and refuses all that the script might have refused. */
final class Lockdown {

    private final GameWorld world;
    private final Map<RefusableEvent, Registration> refusals = new EnumMap<>(RefusableEvent.class);

    Lockdown(GameWorld world) {
        this.world = world;
    }

    void refuse(Set<RefusableEvent> events) {
        events.forEach(event -> refusals.computeIfAbsent(event, added -> added.refuseAll(world)));
    }

    /** Turns players away, as walls that should hold them may be missing. Builders and admins may go anywhere anyway. */
    void closeWorld() {
        refuse(Set.of(RefusableEvent.BEFORE_JOIN));
    }

    /** Describes the effect on players, for the admin who must fix the script. */
    String describe() {
        String refused = refusals.keySet().stream()
                .filter(event -> event != RefusableEvent.BEFORE_JOIN && !event.isSaved())
                .map(RefusableEvent::luaName)
                .collect(Collectors.joining(", "));
        return "the script is stopped" + (refused.isEmpty() ? "" : "; until it is fixed, all is refused in " + refused)
                + (refusals.containsKey(RefusableEvent.DELIVERY) ? "; deliveries wait" : "")
                + (refusals.containsKey(RefusableEvent.TIMER) ? "; saved timers wait" : "")
                + (refusals.containsKey(RefusableEvent.BEFORE_JOIN) ? "; only builders and admins can join" : "");
    }

    void lift() {
        refusals.values().forEach(Registration::cancel);
    }
}
