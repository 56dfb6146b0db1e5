package dev.terrace.server.internal.cluster;

import dev.terrace.server.internal.media.Cue;

/** A message to the server of a map that is worth nothing later, and so is sent at most once. */
public sealed interface MapSignal {
    record ShowEffect(Cue.Effect effect) implements MapSignal {}

    record PlaySound(Cue.Sound sound) implements MapSignal {}

    /** Has the server look in the store for queued requests. To start it is enough for its saved timers. */
    record Wake() implements MapSignal {}
}
