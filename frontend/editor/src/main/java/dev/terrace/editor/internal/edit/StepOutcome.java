package dev.terrace.editor.internal.edit;

import dev.terrace.client.internal.net.EditorRequests;
import org.jspecify.annotations.Nullable;

/** Gathers the server's answers to all that one step has sent. */
final class StepOutcome {
    private int unanswered;
    private boolean accepted;
    private boolean refused;
    private boolean awaited;
    private boolean conflict;
    private @Nullable Runnable whenAnswered;

    /** Counts a message, and returns the callback for its answer. */
    EditorRequests.Answer expectAnswer() {
        unanswered++;
        return refusal -> {
            accepted |= refusal == null;
            refused |= refusal != null;
            if (--unanswered == 0 && whenAnswered != null) {
                whenAnswered.run();
            }
        };
    }

    /** Call it once the step has sent everything. */
    void whenAnswered(Runnable then) {
        whenAnswered = then;
    }

    /** Whether the step has changed nothing. */
    boolean isRefused() {
        return refused && !accepted;
    }

    void markAwaited() {
        awaited = true;
    }

    /** Whether the step's effect is not predicted, and shows only once the server has made it. */
    boolean isAwaited() {
        return awaited;
    }

    void noteConflict() {
        conflict = true;
    }

    /** Whether a part of the step was left out, because someone has changed the same thing since. */
    boolean hadConflict() {
        return conflict;
    }
}
