package dev.terrace.formats.internal.tiled.play;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.cells.StackGrid;
import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.Solidity;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.tiled.tiles.TileRegistry;
import dev.terrace.world.map.Layer;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Gives the tiles of a level the traits that their layers and the tiles above them ask for. A tile whose traits change
 * becomes a variant of its type, so it is drawn as before, and what it blocks goes when it is painted over.
 */
public final class LevelRules {
    /** A tile layer with its cells as they were read. */
    public record Part(Layer layer, LayerMeaning meaning, LayerCells cells, List<LayerTiles> tiles) {}

    private record Placed(Tile tile, int flags) {}

    /** Any tile, such as that of an island over a layer of water. */
    private static final int COVERED = 1;

    /** A tile on a layer that is named for bridges. */
    private static final int CROSSED = 1 << 1;

    /** A tile that says it does not block. */
    private static final int DENIED = 1 << 2;

    /** A tile that opens whatever is under it. */
    private static final int BRIDGED = 1 << 3;

    private static final int COUNTED = 1 << 4;

    private final TileRegistry registry;
    private final ImportJob job;

    /** For each cell, the flags above for the layers that have been seen, which is from the top down. */
    private final SourceGrid above;

    private LevelRules(TileRegistry registry, ImportJob job) {
        this.registry = registry;
        this.job = job;
        this.above = job.cells().newGrid();
    }

    /** The cells of each part. Both lists start with the lowest layer. */
    public static List<LayerCells> apply(List<Part> parts, TileRegistry registry, ImportJob job) {
        LevelRules rules = new LevelRules(registry, job);
        List<LayerCells> all = new ArrayList<>();
        int[] openedBy = parts.stream().mapToInt(rules::openedBy).toArray();
        for (int i = parts.size() - 1; i >= 0; i--) {
            Part part = parts.get(i);
            all.add(0, part.layer().solid() ? part.cells() : rules.cellsOf(part));
            rules.noteCover(part, Arrays.stream(openedBy, 0, i).reduce(0, (one, other) -> one | other));
        }
        return all;
    }

    private LayerCells cellsOf(Part part) {
        LayerCells cells = part.cells();
        if (above.chunkKeys().isEmpty() || openedBy(part) == 0) {
            return new LayerCells(
                    cells.layerId(),
                    cells.grid(),
                    value -> new TileStack(cells.meaning().apply(value).tiles().stream()
                            .map(tile -> tileOf(part, tile, 0))
                            .toList()));
        }
        StackGrid result = new StackGrid(job.cells());
        Map<Placed, Tile> known = new HashMap<>();
        Function<Placed, Tile> change = placed -> tileOf(part, placed.tile(), placed.flags());
        cells.forEachTile((cell, tile) -> {
            int flags = above.get(cell.x(), cell.y());
            Tile changed = known.computeIfAbsent(new Placed(tile, flags), change);
            boolean mayOpen = (flags & COUNTED) == 0 && (flags & ~COVERED) != 0;
            if (mayOpen && !changed.equals(known.computeIfAbsent(new Placed(tile, flags & COVERED), change))) {
                above.set(cell.x(), cell.y(), flags | COUNTED);
                job.play().addOpenedCells(1);
            }
            result.add(cell.x(), cell.y(), changed);
        });
        return new LayerCells(cells.layerId(), result.grid(), result::stack);
    }

    /** Whole layers can be ground that says it does not block, so a layer is noted only if it has a {@code wanted} flag. */
    private void noteCover(Part part, int wanted) {
        if (part.layer().depth() == Layer.Depth.ABOVE_ACTORS
                || part.meaning().raised()
                || part.layer().solid()) {
            return;
        }
        if (wanted != 0 && holdsAny(part, type -> (coverOf(part, type) & wanted) != 0)) {
            Map<String, Integer> known = new HashMap<>();
            part.cells().forEachTile((cell, tile) -> {
                int cover = known.computeIfAbsent(tile.type(), type -> coverOf(part, type));
                above.set(cell.x(), cell.y(), above.get(cell.x(), cell.y()) | cover);
            });
        }
    }

    /** The flags that would change some tile of a part. */
    private int openedBy(Part part) {
        return IntStream.of(COVERED, CROSSED, DENIED, BRIDGED)
                .filter(flag -> !part.layer().solid()
                        && holdsAny(part, type -> !traitsOf(part, type, flag).equals(traitsOf(part, type, 0))))
                .sum();
    }

    private int coverOf(Part part, String type) {
        Traits traits = traitsOf(part, type, 0);
        if (traits.solid()
                || !traits.terrain().equals(Traits.GROUND.terrain())
                || registry.meaningOf(type).overhead()) {
            return 0;
        }
        Solidity solidity = LayerTiles.solidityOf(part.meaning(), registry.meaningOf(type));
        boolean denies = solidity != null && !solidity.blocks();
        boolean bridges = solidity != null
                && denies
                && (solidity.opens() || part.meaning().crossing());
        return (part.layer().visible() ? COVERED : 0)
                | (part.meaning().crossing() ? CROSSED : 0)
                | (denies ? DENIED : 0)
                | (bridges ? BRIDGED : 0);
    }

    private Tile tileOf(Part part, Tile tile, int flags) {
        return registry.withTraits(tile, traitsOf(part, tile.type(), flags));
    }

    private Traits traitsOf(Part part, String type, int flags) {
        Traits traits = LayerTiles.traitsIn(part.meaning(), type, registry);
        Solidity solidity = LayerTiles.solidityOf(part.meaning(), registry.meaningOf(type));
        boolean guessed = solidity != null && solidity.basis() == Solidity.Basis.NAME;
        boolean hidden = !part.layer().visible();
        boolean opened = !hidden && ((flags & BRIDGED) != 0 || ((flags & DENIED) != 0 && guessed));
        boolean dry = opened
                || (flags & CROSSED) != 0
                || ((flags & COVERED) != 0 && part.meaning().water());
        traits = dry && traits.floor() ? traits.withFloor(Terrain.LAND) : traits;
        return opened ? traits.withSolid(false).withEdges(Edges.OPEN).withShapes(List.of()) : traits;
    }

    private static boolean holdsAny(Part part, Predicate<String> ofType) {
        return part.tiles().stream().anyMatch(tiles -> tiles.any(ofType));
    }
}
