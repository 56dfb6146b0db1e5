package dev.terrace.generate.internal.island;

/** A cell of an island's map. */
public record IslandCell(int x, int y) {
    double distanceTo(IslandCell other) {
        double dx = x - other.x;
        double dy = y - other.y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    @Override
    public String toString() {
        return x + ", " + y;
    }
}
