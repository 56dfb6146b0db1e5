package dev.terrace.editor.internal.edit;

import dev.terrace.client.internal.net.EditorRequests;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Values that were sent to the server but that the client's map may not show yet. An acknowledgement can arrive before
 * the change itself, so a value is kept until the client's map shows it, or for a grace period in case someone else's
 * change has replaced it.
 */
final class PendingValues<K, V> {
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private static final class Batch {
        boolean stored;
        long storedNanos;
    }

    private record Entry<V>(Optional<V> value, Batch batch) {}

    private final Map<K, Entry<V>> entries = new HashMap<>();
    private final Function<K, Optional<V>> shown;
    private final LongSupplier clockNanos;
    private long version;

    PendingValues(Function<K, Optional<V>> shown, LongSupplier clockNanos) {
        this.shown = shown;
        this.clockNanos = clockNanos;
    }

    @Nullable
    V get(K key) {
        Entry<V> entry = entries.get(key);
        return (entry == null ? shown.apply(key) : entry.value()).orElse(null);
    }

    /** Grows whenever a pending value comes or goes. */
    long version() {
        return version;
    }

    Set<K> keys() {
        return Collections.unmodifiableSet(entries.keySet());
    }

    /** Shows the values from now on, and returns the callback for the server's answer to them. */
    EditorRequests.Answer put(Map<K, Optional<V>> values) {
        Batch batch = new Batch();
        version++;
        values.forEach((key, value) -> entries.put(key, new Entry<>(value, batch)));
        return refusal -> {
            batch.stored = true;
            batch.storedNanos = clockNanos.getAsLong();
            if (refusal != null) {
                version++;
                values.forEach((key, value) -> entries.remove(key, new Entry<>(value, batch)));
            }
        };
    }

    void expire() {
        long nowNanos = clockNanos.getAsLong();
        boolean expired = entries.entrySet().removeIf(each -> {
            Batch batch = each.getValue().batch();
            return batch.stored
                    && (nowNanos - batch.storedNanos > GRACE_NANOS
                            || each.getValue().value().equals(shown.apply(each.getKey())));
        });
        version += expired ? 1 : 0;
    }

    /** Drops the values that the server has stored, without waiting for them to show. */
    void dropStored() {
        entries.values().removeIf(entry -> entry.batch().stored);
    }

    void clear() {
        entries.clear();
        version++;
    }
}
