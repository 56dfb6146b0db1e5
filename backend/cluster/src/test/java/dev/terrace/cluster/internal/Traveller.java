package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/** A builder who walks round the ring for ever, and marks a new cell, out of everyone's sight, wherever it is. */
final class Traveller {
    record Mark(String map, CellPos cell) {}

    final Guest guest;
    final List<Mark> acknowledged = new ArrayList<>();

    /** How long it was between two servers, each time that it was sent on with nothing wrong. */
    final List<Long> handOverMs = new ArrayList<>();

    int crossings;
    long longestHaltNanos;

    private final int number;
    private final Map<UUID, Mark> unanswered = new HashMap<>();
    private int marks;
    private String lastMap = "";
    private long acknowledgedNanos = System.nanoTime();
    private long inNanos;
    private boolean wasIn = true;

    Traveller(Guest guest, int number) {
        this.guest = guest;
        this.number = number;
    }

    void act() {
        long nowNanos = System.nanoTime();
        assertThat(guest.client.endReason()).isNull();
        guest.editResults.forEach((id, result) -> {
            Mark mark = unanswered.remove(id);
            if (result.equals("ok")) {
                acknowledged.add(mark);
                acknowledgedNanos = nowNanos;
            } else {
                assertThat(result).contains("no longer on");
            }
        });
        guest.editResults.clear();
        longestHaltNanos = Math.max(longestHaltNanos, nowNanos - acknowledgedNanos);
        if (guest.isIn()) {
            play(nowNanos);
        }
        wasIn = guest.isIn();
    }

    /** Has its present halt count from now. */
    void forgetHalt() {
        acknowledgedNanos = System.nanoTime();
    }

    private void play(long nowNanos) {
        String map = guest.client.map().name();
        if (!map.equals(lastMap)) {
            crossings++;
            lastMap = map;
        }
        if (!wasIn) {
            handOverMs.add(TimeUnit.NANOSECONDS.toMillis(nowNanos - inNanos));
        }
        inNanos = nowNanos;
        if (unanswered.size() < 2) {
            UUID id = new UUID(number, marks);
            Mark mark = new Mark(map, new CellPos(8 + marks % 64, 1024 * (number + 1) + marks / 64, 0));
            marks++;
            unanswered.put(id, mark);
            guest.client.edit(id, Edit.setCell(mark.cell(), 0, Ring.MARK));
        }
        guest.walkOn();
    }
}
