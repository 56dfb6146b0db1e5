package dev.terrace.editor.internal.paint;

import dev.terrace.art.internal.HippedRoof;
import dev.terrace.art.internal.RoofSlopes;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.world.internal.autotile.TerrainBrush;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Paints one material of a terrain set, choosing tiles that fit their neighbours. The borders of a set with one
 * material are partly transparent, so they are laid over what a cell already holds.
 */
public final class TerrainPaint implements Paint {
    private final TerrainSet set;
    private final int material;
    private final TerrainBrush brush;
    private final Map<String, Boolean> coversCell = new HashMap<>();

    /**
     * {@code material} is the material's number in the set, or {@link TerrainSet#NO_MATERIAL} to erase the set's tiles.
     */
    public TerrainPaint(TerrainSet set, int material) {
        this.set = set;
        this.material = material;
        brush = new TerrainBrush(set);
        set.members()
                .forEach(member -> coversCell.put(
                        member.tile().type(), set.materials().size() > 1 || (!drawsLines() && isWhole(set, member))));
    }

    /** Whether a tile has a material on every side that its kind of set uses. */
    public static boolean isWhole(TerrainSet set, TerrainSet.Member member) {
        return Direction.ALL.stream()
                .filter(set.kind()::uses)
                .allMatch(side -> member.labels().get(side.code()) != TerrainSet.NO_MATERIAL);
    }

    public String name() {
        String roof = roof();
        if (roof != null) {
            return erases() ? "no " + roof : roof;
        }
        return material == TerrainSet.NO_MATERIAL
                ? "no " + set.name()
                : set.materials().get(material - 1).name();
    }

    /** The tile that has the most of this material, or null if the set has no tiles. */
    public @Nullable Tile sample() {
        String roof = roof();
        if (roof != null) {
            return Tile.of(RoofSlopes.at(0, 0, 0, 0).tile(roof));
        }
        return set.members().stream()
                .max(Comparator.comparingInt(member -> Collections.frequency(member.labels(), material)))
                .map(TerrainSet.Member::tile)
                .orElse(null);
    }

    public TerrainSet set() {
        return set;
    }

    /**
     * This material as one of the given sets has it now, or null if none has. A set that was edited is known by its name.
     */
    public @Nullable TerrainPaint among(List<TerrainSet> sets) {
        return sets.contains(set)
                ? this
                : sets.stream()
                        .filter(other -> other.name().equals(set.name())
                                && Objects.equals(Tileset.nameOf(other), Tileset.nameOf(set))
                                && other.materials().size() >= material)
                        .findFirst()
                        .map(other -> new TerrainPaint(other, material))
                        .orElse(null);
    }

    public boolean erases() {
        return material == TerrainSet.NO_MATERIAL;
    }

    /** Whether a tile is of this terrain's set. */
    public boolean has(Tile tile) {
        return coversCell.containsKey(tile.type());
    }

    /** The set of a roof's eaves stands for the whole roof. */
    @Override
    public @Nullable String roof() {
        return HippedRoof.setOfEaves(set.name());
    }

    public TerrainPaint eraser() {
        return new TerrainPaint(set, TerrainSet.NO_MATERIAL);
    }

    @Override
    public boolean drawsLines() {
        return set.kind() == TerrainSet.Kind.EDGE;
    }

    @Override
    public Map<LayerCell, TileStack> cover(
            Collection<CellPos> area, CellPos origin, int layerId, Function<LayerCell, TileStack> now) {
        String roof = roof();
        if (roof != null) {
            // The slopes depend on the whole roof, so plain shingles mark its cells until it is laid.
            return (erases() ? Paint.Eraser.ALL : Stamp.of(roof)).cover(area, origin, layerId, now);
        }
        Map<LayerCell, TileStack> cells = new LinkedHashMap<>();
        for (TerrainBrush.Change change :
                brush.paint(area, material, cell -> topOf(now.apply(new LayerCell(cell, layerId))))) {
            LayerCell slot = new LayerCell(change.cell(), layerId);
            cells.put(slot, restacked(now.apply(slot), change.tile()));
        }
        return cells;
    }

    private TileStack restacked(TileStack old, @Nullable Tile tile) {
        List<Tile> tiles = new ArrayList<>(old.tiles());
        Tile top = topOf(old);
        if (top != null && coversCell.containsKey(top.type())) {
            tiles.remove(tiles.size() - 1);
        }
        if (tile != null) {
            boolean covers = coversCell.getOrDefault(tile.type(), true);
            tiles.removeIf(under -> covers || !coversCell.getOrDefault(under.type(), true));
            tiles.add(tile);
        }
        return new TileStack(tiles);
    }

    private static @Nullable Tile topOf(TileStack stack) {
        return stack.isEmpty() ? null : stack.tiles().get(stack.tiles().size() - 1);
    }
}
