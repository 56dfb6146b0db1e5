package dev.terrace.server.internal.map;

import dev.terrace.world.ui.FloatingText;
import dev.terrace.world.ui.InterfaceLimits;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** The floating texts of one map's actors, from when the game makes them until that tick's messages have gone out. */
public final class ActorFloats {
    private Int2ObjectOpenHashMap<List<FloatingText>> waiting = new Int2ObjectOpenHashMap<>();
    private Int2ObjectOpenHashMap<List<FloatingText>> due = new Int2ObjectOpenHashMap<>();
    private long waitingTick;

    public void add(int actorId, FloatingText text, long tick) {
        dropUnsentBefore(tick);
        waitingTick = tick;
        List<FloatingText> texts = waiting.computeIfAbsent(actorId, unused -> new ArrayList<>());
        if (texts.size() < InterfaceLimits.MAX_FLOATS_PER_ACTOR_AND_TICK) {
            texts.add(text);
        }
    }

    /** Makes those that wait due. Call it once in a tick, before any observer reads. */
    void collectDue(long tick) {
        dropUnsentBefore(tick);
        Int2ObjectOpenHashMap<List<FloatingText>> sent = due;
        due = waiting;
        waiting = sent;
        waiting.clear();
    }

    /** Whether any are to be sent in this tick. */
    public boolean anyDue() {
        return !due.isEmpty();
    }

    public List<FloatingText> of(int actorId) {
        return due.getOrDefault(actorId, List.of());
    }

    /** On a map that nobody watches none are taken, and they must not reach whoever comes later. */
    private void dropUnsentBefore(long tick) {
        if (waitingTick < tick - 1) {
            waiting.clear();
        }
    }
}
