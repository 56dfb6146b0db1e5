package dev.terrace.script.internal;

import dev.terrace.script.internal.api.RefusableEvent;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.UserRole;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Stands in for a script that is not running, and refuses all that the script might have refused. */
final class Lockdown {
    private static final String CLOSED = "the world is closed until one of its scripts is fixed";

    private final GameWorld world;
    private final Map<RefusableEvent, Registration> refusals = new EnumMap<>(RefusableEvent.class);
    private @Nullable Registration closure;

    Lockdown(GameWorld world) {
        this.world = world;
    }

    void refuse(Set<RefusableEvent> events) {
        events.forEach(event -> refusals.computeIfAbsent(event, added -> added.refuseAll(world)));
    }

    /** Turns players away, as walls that should hold them may be missing. Builders and admins may go anywhere anyway. */
    void closeWorld() {
        if (closure == null) {
            closure = world.on(GameEvent.Joined.class, joined -> {
                if (!joined.player().role().includes(UserRole.BUILDER)) {
                    joined.player().kick(CLOSED);
                }
            });
        }
    }

    /** Describes the effect on players, for the admin who must fix the script. */
    String describe() {
        return "the script is stopped"
                + (refusals.isEmpty()
                        ? ""
                        : refusals.keySet().stream()
                                .map(RefusableEvent::luaName)
                                .collect(Collectors.joining(", ", "; until it is fixed, all is refused in ", "")))
                + (closure == null ? "" : "; only builders and admins can join");
    }

    void lift() {
        refusals.values().forEach(Registration::cancel);
        if (closure != null) {
            closure.cancel();
        }
    }
}
