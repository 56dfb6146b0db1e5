package dev.terrace.editor.internal.edit;

import dev.terrace.client.internal.net.EditorRequests;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The changes that the editor cannot predict, until the client shows them. An answer can arrive before the change does,
 * and the next step of an undo must find the map as this one has left it.
 */
final class AwaitedChanges {
    /** A change may never show, if someone else has taken it back at once. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

    private record Answered(
            BooleanSupplier isShown, @Nullable String doubt, long nanos, EditorRequests.Answer then) {}

    private final List<Answered> answered = new ArrayList<>();
    private final LongSupplier clockNanos;
    private int unanswered;

    AwaitedChanges(LongSupplier clockNanos) {
        this.clockNanos = clockNanos;
    }

    /**
     * Returns the callback for the server's answer. {@code then} is told of a refusal at once, and of a success when it
     * shows. A request whose answer was lost with the connection has succeeded if it shows.
     */
    EditorRequests.Answer add(BooleanSupplier isShown, EditorRequests.Answer then) {
        unanswered++;
        return refusal -> {
            unanswered--;
            if (refusal == null || refusal.equals(EditorRequests.UNANSWERED)) {
                answered.add(new Answered(isShown, refusal, clockNanos.getAsLong(), then));
            } else {
                then.accept(refusal);
            }
        };
    }

    boolean isEmpty() {
        return unanswered == 0 && answered.isEmpty();
    }

    boolean hasAnswered() {
        return !answered.isEmpty();
    }

    void update() {
        for (Answered each : List.copyOf(answered)) {
            boolean shown = each.isShown().getAsBoolean();
            if (shown || clockNanos.getAsLong() - each.nanos() > PATIENCE_NANOS) {
                answered.remove(each);
                each.then().accept(shown ? null : each.doubt());
            }
        }
    }
}
