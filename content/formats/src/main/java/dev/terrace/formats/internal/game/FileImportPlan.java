package dev.terrace.formats.internal.game;

import dev.terrace.formats.internal.job.GameImportPlan;
import dev.terrace.formats.internal.job.PlannedMap;
import dev.terrace.formats.internal.job.SourceFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * A game that has a file for each map.
 *
 * @param formats finds the format of a file
 */
public record FileImportPlan(List<PlannedMap> maps, Function<Path, SourceFormat> formats) implements GameImportPlan {
    @Override
    public void visitAll(MapVisitor visitor) {
        maps.forEach(map -> visitor.visit(map, formats.apply(map.file())::read));
    }
}
