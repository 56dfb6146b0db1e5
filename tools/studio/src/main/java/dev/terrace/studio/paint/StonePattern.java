package dev.terrace.studio.paint;

/**
 * Where a pixel lies in a pattern of irregular stones that repeats with each tile.
 *
 * @param stone which stone it is on
 * @param gapPx how much farther the next stone's middle is than its own: near 0 in a joint
 * @param light positive on the upper left of the stone
 */
public record StonePattern(int stone, double gapPx, double light) {
    /** Finds a pixel in the pattern that has {@code count} stones along each side of a tile. */
    public static StonePattern at(TileNoise noise, int count, double x, double y) {
        double step = 32.0 / count;
        double nearest = Double.MAX_VALUE;
        double second = Double.MAX_VALUE;
        double light = 0;
        int stone = 0;
        for (int i = 0; i < 16; i++) {
            int column = (int) Math.floor(x / step) + i % 4 - 2;
            int row = (int) Math.floor(y / step) + i / 4 - 1;
            int id = Math.floorMod(row, count) * count + Math.floorMod(column, count);
            double dx = (column + 0.3 + 0.4 * noise.at(id, 0) + 0.5 * (row & 1)) * step - x;
            double dy = (row + 0.3 + 0.4 * noise.at(id, 1)) * step - y;
            double distance = Math.sqrt(dx * dx + dy * dy);
            second = Math.min(second, Math.max(nearest, distance));
            if (distance < nearest) {
                nearest = distance;
                light = (0.5 * dx + dy) / step;
                stone = id;
            }
        }
        return new StonePattern(stone, second - nearest, light);
    }
}
