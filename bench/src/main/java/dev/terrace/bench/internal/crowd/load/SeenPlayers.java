package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.TerraceException;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntCollection;
import java.util.function.IntConsumer;

/** Where one bot has been told that the others are, by the ids that its engine gives them. */
public final class SeenPlayers {
    private final Int2IntOpenHashMap cells = new Int2IntOpenHashMap();
    private final CrowdField field;
    private final IntConsumer onMoveTo;

    SeenPlayers(CrowdField field, IntConsumer onMoveTo) {
        this.field = field;
        this.onMoveTo = onMoveTo;
        cells.defaultReturnValue(-1);
    }

    /** Records that a player is in a cell, having either come into view or moved. */
    public void put(int id, int x, int y) {
        if (!field.contains(x, y)) {
            throw new TerraceException("a bot was told of a player at " + x + ", " + y + ", outside the field");
        }
        int cell = field.cell(x, y);
        int before = cells.put(id, cell);
        if (before >= 0 && before != cell) {
            onMoveTo.accept(cell);
        }
    }

    public void moveBy(int id, int dx, int dy) {
        put(id, x(id) + dx, y(id) + dy);
    }

    public void remove(int id) {
        cells.remove(id);
    }

    public boolean has(int id) {
        return cells.containsKey(id);
    }

    public int x(int id) {
        return field.x(cellOf(id));
    }

    public int y(int id) {
        return field.y(cellOf(id));
    }

    IntCollection cells() {
        return cells.values();
    }

    private int cellOf(int id) {
        int cell = cells.get(id);
        if (cell < 0) {
            throw new TerraceException("a bot was told of a move of player " + id + ", who is not in view");
        }
        return cell;
    }
}
