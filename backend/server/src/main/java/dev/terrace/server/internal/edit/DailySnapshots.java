package dev.terrace.server.internal.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.Write;
import java.time.Clock;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Has a snapshot of one map taken before each builder's first change of the day. Tick thread only. */
final class DailySnapshots {
    private final Saver saver;
    private final Clock clock;
    private final Map<String, LocalDate> lastDays = new HashMap<>();

    DailySnapshots(Saver saver, Clock clock) {
        this.saver = saver;
        this.clock = clock;
    }

    void beforeEdit(String map, String builder) {
        LocalDate today = LocalDate.now(clock);
        if (!today.equals(lastDays.put(builder, today))) {
            // Every server works out the same key, by which the store knows a snapshot from before a restart.
            UUID key = UUID.nameUUIDFromBytes(
                    String.join("\n", map, builder, today.toString()).getBytes(UTF_8));
            saver.write(new Write.Snapshot(
                    map,
                    new MapSnapshot.Label(
                            key, MapSnapshot.Kind.DAILY, "before " + builder + "'s first change of the day")));
        }
    }
}
