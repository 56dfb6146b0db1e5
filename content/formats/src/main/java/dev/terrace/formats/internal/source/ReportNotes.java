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

    private final Map<String, Set<String>> casesByKind = new LinkedHashMap<>();

    public void add(String kind) {
        casesByKind.putIfAbsent(kind, new LinkedHashSet<>());
    }

    public void add(String kind, String which) {
        casesByKind.computeIfAbsent(kind, unused -> new LinkedHashSet<>()).add(which);
    }

    /** Adds the notes on one of several maps. */
    public void addAll(ReportNotes notes, String map) {
        notes.casesByKind.forEach((kind, cases) -> {
            if (cases.isEmpty()) {
                add(kind, "in " + map);
            }
            cases.forEach(which -> add(kind, which + " in " + map));
        });
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        casesByKind.forEach((kind, cases) -> lines.add(SourceNames.oneLine(kind + listOf(cases))));
        return lines;
    }

    private static String listOf(Set<String> cases) {
        String shown = cases.stream().limit(CASES_SHOWN).collect(Collectors.joining(", "));
        int more = cases.size() - CASES_SHOWN;
        return (cases.isEmpty() ? "" : ": " + shown) + (more > 0 ? " and " + more + " more" : "");
    }
}
