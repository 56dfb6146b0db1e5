package dev.terrace.bench.internal.harness;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.terrace.world.TerraceException;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Subjects side by side: each measure's median, its least and greatest sample, and its ratio to the first subject's.
 */
public final class BenchmarkReport {
    /** One run of one subject. */
    public interface Run {
        void into(Measurements measurements) throws Exception;
    }

    private static final String LOAD = "load_average";
    private static final MathContext DIGITS = new MathContext(3);

    private final Map<String, Measurements> subjects = new LinkedHashMap<>();
    private final Map<String, String> failures = new LinkedHashMap<>();

    /** Adds to a subject's figures. If the run fails, the report says so and the other subjects still count. */
    public void measure(String subject, Run run) {
        System.err.println("bench: measuring " + subject);
        Measurements measurements = subjects.computeIfAbsent(subject, unused -> new Measurements());
        try {
            run.into(measurements);
            measurements.add(LOAD, ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        } catch (Exception e) {
            failures.put(subject, String.valueOf(e instanceof TerraceException ? e.getMessage() : e));
        }
    }

    boolean hasFailures() {
        return !failures.isEmpty();
    }

    ObjectNode toJson() {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        subjects.forEach((subject, measurements) -> {
            ObjectNode node = root.putObject(subject);
            measurements
                    .measures()
                    .forEach(measure ->
                            node.put(measure, measurements.of(measure).median()));
            for (String measure : measurements.measures()) {
                Samples samples = measurements.of(measure);
                node.withObjectProperty("spread")
                        .putArray(measure)
                        .add(samples.min())
                        .add(samples.max());
                ratio(subject, measure)
                        .ifPresent(ratio -> node.withObjectProperty("ratio").put(measure, ratio));
            }
            if (failures.containsKey(subject)) {
                node.put("error", failures.get(subject));
            }
        });
        return root;
    }

    /** The report as a Markdown table, with a column for each subject. */
    String toTable() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("", subject -> subject));
        rows.add(row("---", subject -> "---"));
        subjects.values().stream()
                .flatMap(measurements -> measurements.measures().stream())
                .distinct()
                .sorted(Comparator.comparing(LOAD::equals))
                .forEach(measure -> rows.add(row(measure, subject -> cell(subject, measure))));
        return Stream.concat(
                        rows.stream().map(row -> padded(row, rows)),
                        failures.entrySet().stream()
                                .map(failure -> failure.getKey() + " failed: " + failure.getValue()))
                .collect(Collectors.joining("\n"));
    }

    private List<String> row(String head, UnaryOperator<String> cellOfSubject) {
        return Stream.concat(Stream.of(head), subjects.keySet().stream().map(cellOfSubject))
                .toList();
    }

    private String cell(String subject, String measure) {
        Samples samples = samples(subject, measure);
        if (samples.count() == 0) {
            return "";
        }
        String least = rounded(samples.min());
        String greatest = rounded(samples.max());
        OptionalDouble ratio = ratio(subject, measure);
        return rounded(samples.median())
                + (least.equals(greatest) ? "" : " (" + least + "-" + greatest + ")")
                + (ratio.isPresent() ? " x" + rounded(ratio.getAsDouble()) : "");
    }

    private OptionalDouble ratio(String subject, String measure) {
        String first = subjects.keySet().iterator().next();
        double ratio =
                samples(subject, measure).median() / samples(first, measure).median();
        return subject.equals(first) || measure.equals(LOAD) || !Double.isFinite(ratio)
                ? OptionalDouble.empty()
                : OptionalDouble.of(ratio);
    }

    private Samples samples(String subject, String measure) {
        return requireNonNull(subjects.get(subject)).of(measure);
    }

    private static String padded(List<String> row, List<List<String>> rows) {
        StringJoiner line = new StringJoiner(" | ", "| ", " |");
        for (int i = 0; i < row.size(); i++) {
            int column = i;
            int width = rows.stream()
                    .mapToInt(other -> other.get(column).length())
                    .max()
                    .orElseThrow();
            line.add(row.get(i) + " ".repeat(width - row.get(i).length()));
        }
        return line.toString();
    }

    private static String rounded(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, DIGITS).stripTrailingZeros().toPlainString()
                : "none";
    }
}
