package dev.terrace.generate.internal.island;

import dev.terrace.generate.internal.random.Noise;
import dev.terrace.generate.internal.random.RandomSequence;
import java.util.ArrayList;
import java.util.List;

/**
 * The north or the south coast of an island. It is a curve through random vertices, from the west tip to the east tip,
 * with one y for each column.
 */
final class Coast {
    static final int NORTH = -1;
    static final int SOUTH = 1;

    /** The height of each wave of detail, as a share of its length. */
    private static final double ROUGHNESS = 0.6;

    private static final double SHORTEST_WAVE_CELLS = 3;
    private static final double OCTAVE = 2.1;

    /**
     * A point that the coast passes through. Its share, from 0 to 1, says how far out it lies in the room that column x
     * has.
     */
    private record Vertex(int x, double share) {}

    private final IslandLayout layout;
    private final int side;
    private final int length;
    private final Noise detail;
    private final List<Vertex> vertices = new ArrayList<>();

    /** Places the vertices, one in each of several equal stretches. */
    Coast(IslandSpec spec, IslandLayout layout, int side) {
        this.layout = layout;
        this.side = side;
        length = spec.dimensions().length();
        detail = new Noise(spec.noise(IslandStage.COAST).bits(side, 0));
        RandomSequence random =
                new RandomSequence(spec.noise(IslandStage.VERTICES).bits(side, 0));
        int count = Math.min(random.from(3, 7), (length - 2) / 7 + (length > 2 ? 1 : 0));
        vertices.add(new Vertex(layout.westTip().x(), random.between(0.4, 1)));
        for (int i = 0; i < count; i++) {
            double along = (i + random.between(0.25, 0.75)) / count;
            vertices.add(new Vertex(layout.westTip().x() + 1 + (int) (along * (length - 2)), random.between(0.2, 1)));
        }
        vertices.add(new Vertex(layout.eastTip().x(), random.between(0.4, 1)));
    }

    List<IslandCell> vertices() {
        return vertices.subList(1, vertices.size() - 1).stream()
                .map(vertex -> new IslandCell(vertex.x(), y(vertex.x(), vertex.share())))
                .toList();
    }

    /** The y of each column, from the west tip. */
    int[] interpolate() {
        int[] ys = new int[length];
        int next = 1;
        for (int column = 0; column < length; column++) {
            int x = layout.westTip().x() + column;
            next += x > vertices.get(next).x() ? 1 : 0;
            Vertex from = vertices.get(next - 1);
            Vertex to = vertices.get(next);
            double along = (double) (x - from.x()) / Math.max(1, to.x() - from.x());
            ys[column] = y(x, Noise.ease(from.share(), to.share(), along));
        }
        return withoutSpikes(ys);
    }

    private int y(int x, double share) {
        double away = layout.towardsTip(x);
        double shoulder = (double) (layout.core().heightCells() - 1) / 2 * (1 - away * away);
        double inner = layout.spine(x) + side * shoulder;
        double room =
                side == NORTH ? inner - layout.bounds().minY() : layout.bounds().maxY() - inner;
        double along = 2 * (x - layout.westTip().x() + 0.5) / length - 1;
        double dome = Math.sqrt(1 - along * along);
        double full = Math.max(1, Math.min(layout.reach(), room)) * dome * Math.sqrt(dome);
        double depth = fold(full * share + roughness(x) * dome, -shoulder * away / 2, Math.max(0, room));
        int y = (int) Math.round(inner + side * depth);
        return Math.max(layout.bounds().minY(), Math.min(layout.bounds().maxY(), y));
    }

    private double roughness(int x) {
        double sum = 0;
        int octave = 0;
        double longest = Math.max(
                SHORTEST_WAVE_CELLS, Math.min(length / 9.0, layout.bounds().heightCells() / 6.0));
        for (double wave = longest; wave >= SHORTEST_WAVE_CELLS; wave /= OCTAVE) {
            sum += ROUGHNESS * wave * detail.wave(x / wave, octave++);
        }
        return sum;
    }

    /** Reflects a value back from the limits of a range. Clamping alone would leave straight stretches of coast. */
    private static double fold(double value, double min, double max) {
        double folded = value < min ? 2 * min - value : value > max ? 2 * max - value : value;
        return Math.max(min, Math.min(max, folded));
    }

    /**
     * Replaces each y with the median of it and its neighbours, because an inlet or a spit one cell wide looks like a
     * bug.
     */
    private static int[] withoutSpikes(int[] ys) {
        int[] result = ys.clone();
        for (int i = 1; i < ys.length - 1; i++) {
            result[i] = Math.max(Math.min(ys[i - 1], ys[i + 1]), Math.min(Math.max(ys[i - 1], ys[i + 1]), ys[i]));
        }
        return result;
    }
}
