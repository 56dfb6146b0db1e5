package dev.terrace.formats.internal.source;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Collects the warnings or omissions of an import or export. Each kind becomes one line, with its first few examples.
 */
public final class ReportNotes {
    private static final int CASES_SHOWN = 6;

    /** For each kind its cases, and for each case the maps that have it, if there are several maps. */
    private final Map<String, Map<String, Set<String>>> casesByKind = new LinkedHashMap<>();

    public void add(String kind) {
        casesOf(kind);
    }

    public void add(String kind, String which) {
        mapsOf(kind, which);
    }

    /** Notes something of one of several maps. */
    public void addFor(String map, String kind) {
        mapsOf(kind, "").add(map);
    }

    /** Adds the notes on one of several maps. */
    public void addAll(ReportNotes notes, String map) {
        notes.casesByKind.forEach((kind, cases) -> {
            if (cases.isEmpty()) {
                addFor(map, kind);
            }
            cases.keySet().forEach(which -> mapsOf(kind, which).add(map));
        });
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        casesByKind.forEach((kind, cases) -> lines.add(SourceNames.oneLine(kind + listOf(cases))));
        return lines;
    }

    private Map<String, Set<String>> casesOf(String kind) {
        return casesByKind.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
    }

    private Set<String> mapsOf(String kind, String which) {
        return casesOf(kind).computeIfAbsent(which, unused -> new LinkedHashSet<>());
    }

    private static String listOf(Map<String, Set<String>> cases) {
        String shown = cases.entrySet().stream()
                .limit(CASES_SHOWN)
                .map(each -> describe(each.getKey(), each.getValue()))
                .collect(Collectors.joining(", "));
        int more = cases.size() - CASES_SHOWN;
        return (cases.isEmpty() ? "" : ": " + shown) + (more > 0 ? " and " + more + " more" : "");
    }

    private static String describe(String which, Set<String> maps) {
        if (maps.isEmpty()) {
            return which;
        }
        return (which + " in " + (maps.size() > 2 ? maps.size() + " maps" : String.join(" and ", maps))).strip();
    }
}
