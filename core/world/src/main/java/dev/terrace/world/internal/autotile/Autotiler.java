package dev.terrace.world.internal.autotile;

import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tiles of one terrain set by their {@link TileLabels}, and the labels of a tile. It is safe on any thread.
 */
public final class Autotiler {
    private record Choice(Tile tile, double weight) {}

    private final TerrainSet set;
    private final Long2ObjectLinkedOpenHashMap<List<Choice>> byLabels = new Long2ObjectLinkedOpenHashMap<>();
    private final Map<Tile, Long> byTile = new HashMap<>();

    public Autotiler(TerrainSet set) {
        this.set = set;
        for (TerrainSet.Member member : set.members()) {
            long labels = TileLabels.of(member, set.kind());
            byLabels.computeIfAbsent(labels, key -> new ArrayList<>())
                    .add(new Choice(member.tile(), weightOf(member, labels)));
            byTile.putIfAbsent(member.tile(), labels);
        }
    }

    public TerrainSet set() {
        return set;
    }

    /**
     * Picks a tile with exactly these labels, or returns null if the set has none.
     *
     * @param roll a number from 0 up to but not including 1, which chooses among the matching tiles by their weights
     */
    public @Nullable Tile pick(long labels, double roll) {
        List<Choice> choices = byLabels.get(labels);
        if (choices == null) {
            return null;
        }
        double total = 0;
        for (Choice choice : choices) {
            total += choice.weight();
        }
        double rest = roll * total;
        for (Choice choice : choices) {
            rest -= choice.weight();
            if (rest < 0) {
                return choice.tile();
            }
        }
        return choices.get(0).tile();
    }

    public boolean has(Tile tile) {
        return byTile.containsKey(tile);
    }

    /** The labels of a tile. An empty cell, like a tile from outside the set, has none. */
    public long labelsOf(@Nullable Tile tile) {
        return byTile.getOrDefault(tile, TileLabels.NONE);
    }

    /** Each combination of labels that some tile has, in the order of the set. */
    long[] combinations() {
        return byLabels.keySet().toLongArray();
    }

    private double weightOf(TerrainSet.Member member, long labels) {
        double weight = member.weight();
        for (Direction side : Direction.ALL) {
            int material = TileLabels.get(labels, side);
            if (material != TerrainSet.NO_MATERIAL) {
                weight *= set.materials().get(material - 1).weight();
            }
        }
        return weight;
    }
}
