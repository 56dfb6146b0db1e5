package dev.terrace.formats.internal.job;

import java.util.List;
import java.util.function.Function;

/** The maps of a game, and the way to read them. */
public interface GameImportPlan {
    /** Imports one map, by calling {@code read} with a job for it. */
    interface MapVisitor {
        void visit(PlannedMap map, Function<ImportJob, ImportedMap> read);
    }

    List<PlannedMap> maps();

    /** Visits each map once, in the order that is cheapest to read. */
    void visitAll(MapVisitor visitor);
}
