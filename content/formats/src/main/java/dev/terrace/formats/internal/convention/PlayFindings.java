package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Collects what an import decides about how its map plays, so that it can be told to the user. */
public final class PlayFindings {
    private final Map<String, Long> cellsByCause = new LinkedHashMap<>();
    private final Map<String, Long> objectsByCause = new LinkedHashMap<>();
    private final Set<String> hiddenLayers = new LinkedHashSet<>();
    private final ReportNotes deadPortals = new ReportNotes();
    private final RuleSuggestions suggestions = new RuleSuggestions();
    private long openedCells;
    private String startReason = "";
    private long walkableCells;
    private long reachableCells;

    /** {@code cause} can follow a number of cells, as "on the layer "walls", by its name" does. */
    public void addBlockedCells(String cause, long cells) {
        if (cells > 0) {
            cellsByCause.merge(cause, cells, Long::sum);
        }
    }

    public void addBlockingObject(String cause) {
        objectsByCause.merge(cause, 1L, Long::sum);
    }

    public void addHiddenLayer(String name) {
        hiddenLayers.add(name);
    }

    public void addOpenedCells(long cells) {
        openedCells += cells;
    }

    public ReportNotes deadPortals() {
        return deadPortals;
    }

    public RuleSuggestions suggestions() {
        return suggestions;
    }

    /** What blocks and why, without the numbers. */
    public List<String> blockingCauses() {
        return Stream.concat(
                        cellsByCause.keySet().stream().map(cause -> "cells " + cause),
                        objectsByCause.keySet().stream().map(cause -> "objects " + cause))
                .toList();
    }

    public boolean hasBlockedCells() {
        return !cellsByCause.isEmpty();
    }

    public boolean hasBlockingObjects() {
        return !objectsByCause.isEmpty();
    }

    public void setStartReason(String reason) {
        startReason = reason;
    }

    public void setReach(long walkableCells, long reachableCells) {
        this.walkableCells = walkableCells;
        this.reachableCells = reachableCells;
    }

    /** What blocks and why, one line for each cause. */
    public List<String> blocking() {
        return Stream.concat(linesOf(cellsByCause, "cell"), linesOf(objectsByCause, "object"))
                .toList();
    }

    public List<String> hiddenLayers() {
        return List.copyOf(hiddenLayers);
    }

    public long openedCells() {
        return openedCells;
    }

    public String startReason() {
        return startReason;
    }

    public long walkableCells() {
        return walkableCells;
    }

    public long reachableCells() {
        return reachableCells;
    }

    private static Stream<String> linesOf(Map<String, Long> countsByCause, String noun) {
        return countsByCause.entrySet().stream()
                .map(entry -> SourceNames.oneLine(String.format(
                        Locale.ROOT,
                        "%,d %s%s %s",
                        entry.getValue(),
                        noun,
                        entry.getValue() == 1 ? "" : "s",
                        entry.getKey())));
    }
}
