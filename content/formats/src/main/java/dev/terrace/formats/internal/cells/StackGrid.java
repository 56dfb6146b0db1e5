package dev.terrace.formats.internal.cells;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One layer of a source that places its tiles one by one, in any order and any number to a cell. */
public final class StackGrid {
    private record Step(int below, Tile tile) {}

    private final SourceGrid grid;
    private final List<TileStack> stacks = new ArrayList<>(List.of(TileStack.EMPTY));
    private final Map<Step, Integer> numbers = new HashMap<>();

    public StackGrid(CellStore store) {
        this.grid = store.newGrid();
    }

    /** Lays a tile over those in a cell. */
    public void add(long x, long y, Tile tile) {
        grid.set(checked(x), checked(y), numberOf(new Step(grid.get(checked(x), checked(y)), tile)));
    }

    /** Makes a tile the only one in a cell. */
    public void set(long x, long y, Tile tile) {
        grid.set(checked(x), checked(y), numberOf(new Step(0, tile)));
    }

    public SourceGrid grid() {
        return grid;
    }

    /** The tiles that a number in the grid stands for. */
    public TileStack stack(int number) {
        return stacks.get(number);
    }

    private int numberOf(Step step) {
        return numbers.computeIfAbsent(step, unused -> {
            WorldLimits.checkRange(
                    "the number of different stacks in a layer", stacks.size(), 0, FormatLimits.MAX_STACKS_PER_LAYER);
            stacks.add(stacks.get(step.below()).plus(step.tile()));
            return stacks.size() - 1;
        });
    }

    private static int checked(long coordinate) {
        int max = WorldLimits.MAX_COORDINATE_CELLS;
        return WorldLimits.checkRange("a cell's coordinate", coordinate, -max, max);
    }
}
