package dev.terrace.server.internal.game;

import dev.terrace.server.game.Game;
import dev.terrace.world.internal.PlainText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tracks whether the running game code goes back to the game's start, directly or through a timer or a job. Each server
 * of a cluster runs a copy of the game, and every copy runs such <em>replicated</em> code. So what it does to another map
 * is left to that map's own copy, or it would happen once for each server. That holds only until the code uses something
 * that no other copy has, such as a player, since no other copy will then do the same.
 */
final class CallOrigin {
    private static final Logger LOG = LoggerFactory.getLogger(Game.class);

    enum Kind {
        /** A listener or a command, which only one copy runs. */
        EVENT,
        /** The game's start or its stop. */
        START,
        /** A timer or a callback that goes back to the start, and has so far done what it does in every copy. */
        TIMER,
        /** The same, once it has used something that only this copy has. */
        LOCAL_TIMER
    }

    private Kind kind = Kind.EVENT;
    private boolean hasWarned;

    boolean isReplicated() {
        return kind != Kind.EVENT;
    }

    /** Whether every copy of the game does what the running code does now. */
    boolean isSameInEveryCopy() {
        return kind == Kind.START || kind == Kind.TIMER;
    }

    /** Notes that the running code has used something that only this copy has. That lasts until the code returns. */
    void markLocal() {
        if (kind == Kind.TIMER) {
            kind = Kind.LOCAL_TIMER;
        }
    }

    /** A timer may also rest on a variable that only this copy has set. Nothing here can see that, so its author is told. */
    void noteLeftToOwnCopy(String map) {
        if (kind == Kind.TIMER && !hasWarned) {
            hasWarned = true;
            LOG.warn(
                    "A timer that every map runs has changed map {}, which is left to that map's own copy of the timer. To send the change, first ask whether your map runs here.",
                    PlainText.of(map));
        }
    }

    /** The origin of code that the running code leaves for later. */
    Kind ofCallback() {
        return kind == Kind.START ? Kind.TIMER : kind;
    }

    /** Wraps code that is to run later. */
    Runnable preserve(Runnable code) {
        Kind later = ofCallback();
        return () -> run(later, code);
    }

    void run(Kind origin, Runnable code) {
        Kind before = kind;
        kind = origin;
        try {
            code.run();
        } finally {
            kind = before;
        }
    }
}
