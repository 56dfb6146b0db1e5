package dev.terrace.formats.internal.game;

import dev.terrace.formats.internal.convention.MarkerObjects;
import dev.terrace.formats.internal.convention.PlayFindings;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.world.map.MapObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gathers what the imports of a game's maps have to say, so that it takes no more lines for many maps than for a few. */
public final class GameImportNotes {
    private final ReportNotes warnings = new ReportNotes();
    private final ReportNotes omitted = new ReportNotes();
    private final ReportNotes deadPortals = new ReportNotes();
    private final ReportNotes blocking = new ReportNotes();
    private final Set<String> hiddenLayers = new LinkedHashSet<>();
    private final List<String> mapsWithoutBlocking = new ArrayList<>();
    private final Map<String, PlayFindings> playByMap = new HashMap<>();
    private List<String> suggestedRules = List.of();
    private long tiles;
    private long objects;

    void add(String map, ImportJob job, List<MapObject> mapObjects) {
        tiles += job.tileCount();
        objects += MarkerObjects.countAuthored(mapObjects);
        warnings.addAll(job.warnings(), map);
        omitted.addAll(job.omitted(), map);
        deadPortals.addAll(job.play().deadPortals(), map);
        job.play().blockingCauses().forEach(cause -> blocking.addFor(map, cause));
        PlayFindings play = job.play();
        playByMap.put(map, play);
        hiddenLayers.addAll(play.hiddenLayers());
        if (play.blocking().isEmpty()) {
            mapsWithoutBlocking.add(map);
            suggestedRules = suggestedRules.isEmpty() ? play.suggestions().lines() : suggestedRules;
        }
    }

    public ReportNotes warnings() {
        return warnings;
    }

    public ReportNotes omitted() {
        return omitted;
    }

    public ReportNotes deadPortals() {
        return deadPortals;
    }

    /** What keeps players out, with the maps in which it does. */
    public ReportNotes blocking() {
        return blocking;
    }

    public PlayFindings playOf(String map) {
        return Objects.requireNonNull(playByMap.get(map));
    }

    public List<String> hiddenLayers() {
        return List.copyOf(hiddenLayers);
    }

    public List<String> mapsWithoutBlocking() {
        return List.copyOf(mapsWithoutBlocking);
    }

    /** The rules that might suit one of the maps in which nothing blocks. */
    public List<String> suggestedRules() {
        return suggestedRules;
    }

    public long tiles() {
        return tiles;
    }

    public long objects() {
        return objects;
    }
}
