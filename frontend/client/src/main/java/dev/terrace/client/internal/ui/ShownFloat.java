package dev.terrace.client.internal.ui;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.world.ui.FloatingText;

/** A floating text. Its actor may have gone since, and then stays where it was last seen. */
public record ShownFloat(RemoteActor actor, FloatingText text, long startNanos) {
    private static final long RISE_NANOS = 1_100_000_000L;
    private static final long SPEECH_NANOS = 2_500_000_000L;
    private static final long SPEECH_NANOS_PER_CHAR = 50_000_000L;

    /** How much of its time has passed. At 1 it is over. */
    public float progress(long nowNanos) {
        long lastsNanos = text.isSpeech()
                ? SPEECH_NANOS + SPEECH_NANOS_PER_CHAR * text.text().length()
                : RISE_NANOS;
        return Math.max(0, (float) (nowNanos - startNanos) / (float) lastsNanos);
    }
}
