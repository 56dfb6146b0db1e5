package dev.terrace.bench.internal.harness;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** All the measurements of one subject. Each measure's name ends in its unit. */
public final class Measurements {
    private final Map<String, Samples> byMeasure = new LinkedHashMap<>();

    /** Adds one sample of a measure. */
    public void add(String measure, double value) {
        byMeasure.computeIfAbsent(measure, unused -> new Samples()).add(value);
    }

    /** Adds the samples in a line that {@link #toLine} wrote. */
    public void addLine(String line) {
        for (String pair : line.split(" ", -1)) {
            int equals = pair.indexOf('=');
            add(pair.substring(0, equals), Double.parseDouble(pair.substring(equals + 1)));
        }
    }

    /** The median of each measure, as a child process reports it. */
    public String toLine() {
        return byMeasure.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue().median())
                .collect(Collectors.joining(" "));
    }

    Set<String> measures() {
        return byMeasure.keySet();
    }

    public Samples of(String measure) {
        return byMeasure.getOrDefault(measure, new Samples());
    }
}
