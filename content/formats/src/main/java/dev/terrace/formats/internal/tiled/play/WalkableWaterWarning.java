package dev.terrace.formats.internal.tiled.play;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.convention.LayerNames;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.rules.ImportRules;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.spawn.SpawnFinder;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Warns of a layer that is named for water and on which players can walk, since many games block it in their code. */
public final class WalkableWaterWarning {
    private WalkableWaterWarning() {}

    /** The level must have been written. {@code layers} starts with the lowest. */
    public static void report(Level level, List<LayerCells> layers, ImportJob job) {
        List<LayerCells> drawn = layers.stream()
                .filter(cells -> isUnderfoot(level.layer(cells.layerId())))
                .toList();
        for (int i = 0; i < drawn.size(); i++) {
            String name = requireNonNull(level.layer(drawn.get(i).layerId())).name();
            if (LayerNames.saysWater(name)
                    && !LayerNames.saysCrossing(name)
                    && isOpen(drawn.get(i).grid(), drawn.subList(i + 1, drawn.size()), level.z(), job.spawns())) {
                job.warnings()
                        .add(
                                "players can walk on layers that are named for water; to stop that, list them under [water] in "
                                        + ImportRules.FILE_NAME,
                                SourceNames.quote(name));
            }
        }
    }

    private static boolean isUnderfoot(@Nullable Layer layer) {
        return layer != null && layer.visible() && !layer.solid() && layer.depth() != Layer.Depth.ABOVE_ACTORS;
    }

    /** Whether some of the water shows, and none of that blocks. A blocked shore is enough to keep players out. */
    private static boolean isOpen(SourceGrid water, List<LayerCells> above, int z, SpawnFinder ground) {
        boolean shows = false;
        for (ChunkPos pos : water.chunkPositions(z)) {
            int[] values = requireNonNull(water.chunk(ChunkPos.key(pos.x(), pos.y(), 0)))
                    .clone();
            for (int index = 0; index < values.length; index++) {
                CellPos cell = pos.cell(index);
                if (values[index] != 0
                        && above.stream().allMatch(layer -> layer.grid().get(cell.x(), cell.y()) == 0)) {
                    if (!ground.isFree(cell)) {
                        return false;
                    }
                    shows = true;
                }
            }
        }
        return shows;
    }
}
