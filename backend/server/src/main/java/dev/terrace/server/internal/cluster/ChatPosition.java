package dev.terrace.server.internal.cluster;

import java.util.HashMap;
import java.util.Map;

/**
 * How far someone has heard the world's chat. Nodes may hear the lines of two other nodes in different orders, but those of
 * one node in the same, so one number for each node is enough.
 *
 * @param sinceTick when it began to listen, on the world's clock
 * @param lastNumbers by node, the number of the last line that it has heard, or that came before it listened
 */
public record ChatPosition(long sinceTick, Map<Long, Long> lastNumbers) {
    static final ChatPosition START = new ChatPosition(0, Map.of());

    public ChatPosition {
        lastNumbers = Map.copyOf(lastNumbers);
    }

    public boolean isPast(ClusterBroadcast.Line line) {
        return line.number() <= lastNumbers.getOrDefault(line.node(), 0L);
    }

    /** A node that has just joined knows no earlier lines, so for a node that is not listed the clock decides. */
    public boolean hasMissed(ClusterBroadcast.Line line) {
        return lastNumbers.containsKey(line.node()) ? !isPast(line) : line.tick() >= sinceTick;
    }

    public ChatPosition after(ClusterBroadcast.Line line) {
        return after(Map.of(line.node(), line.number()));
    }

    /** This position, moved on to wherever {@code numbers} are further. */
    public ChatPosition after(Map<Long, Long> numbers) {
        Map<Long, Long> merged = new HashMap<>(lastNumbers);
        numbers.forEach((node, number) -> merged.merge(node, number, Math::max));
        return new ChatPosition(sinceTick, merged);
    }
}
