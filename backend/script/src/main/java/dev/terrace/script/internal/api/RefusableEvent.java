package dev.terrace.script.internal.api;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.game.Veto;
import dev.terrace.server.internal.failure.FailureNotices;
import dev.terrace.server.internal.game.ScriptServices;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The events that must not go ahead without a script that handles them: those that it can refuse, and the saved ones,
 * which are raised only once.
 */
public enum RefusableEvent {
    BEFORE_ACTION,
    BEFORE_MOVE,
    BEFORE_CHAT,
    BEFORE_JOIN,
    DELIVERY,
    TIMER;

    private static final Pattern QUOTED_NAME = Pattern.compile("[\"'\\[](before_\\w*|(?:delivery|timer)(?=[\"'\\]]))");

    /**
     * Those that a script may be meant to handle, judged by its text, as it cannot be run. A name that is misspelt, or is
     * put together from parts, may stand for any. All but joining is then refused, which leaves a stranger nothing to do.
     */
    public static Set<RefusableEvent> namedIn(String source) {
        Set<RefusableEvent> named = EnumSet.noneOf(RefusableEvent.class);
        for (Matcher name = QUOTED_NAME.matcher(source); name.find(); ) {
            List<RefusableEvent> exact = Stream.of(values())
                    .filter(event -> event.luaName().equals(name.group(1)))
                    .toList();
            named.addAll(exact.isEmpty() ? List.of(BEFORE_ACTION, BEFORE_MOVE, BEFORE_CHAT) : exact);
        }
        return named;
    }

    public String luaName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether an event of this kind that is refused waits, to be raised later. */
    public boolean isSaved() {
        return this == DELIVERY || this == TIMER;
    }

    /** Refuses every event of this kind, until that is cancelled. */
    public Registration refuseAll(GameWorld world) {
        return switch (this) {
            // Builders and admins are let in, to be told what is wrong. A role is known only once its player has
            // joined.
            case BEFORE_JOIN ->
                world.on(GameEvent.Joined.class, joined -> {
                    if (!joined.player().role().includes(UserRole.BUILDER)) {
                        joined.player().kick("the world is closed until one of its scripts is fixed");
                    }
                });
            case BEFORE_ACTION -> world.on(GameEvent.Acting.class, event -> refuse(event.veto()));
            case BEFORE_MOVE -> world.on(GameEvent.Moving.class, event -> refuse(event.veto()));
            case DELIVERY -> ScriptServices.holdBack(world, GameEvent.Delivering.class);
            case TIMER -> ScriptServices.holdBack(world, GameEvent.TimerEnded.class);
            case BEFORE_CHAT -> world.on(GameEvent.Chatting.class, event -> refuse(event.veto()));
        };
    }

    private static void refuse(Veto veto) {
        veto.cancel(FailureNotices.VETO);
    }
}
