package dev.terrace.script;

import dev.terrace.script.AnnotatedTopic.Entry;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes docs/lua-reference.md from the annotations. */
final class ReferencePage {
    private static final String HEAD = """
            # Lua reference

            Every function and event that a script has. [The guide](lua.md) explains them with examples. Places and lengths are in
            cells, and times in seconds. A question mark follows what can be left out or can be nil.

            <!-- This page is generated from the annotations in backend/script. CONTRIBUTING.md says how. -->
            """;

    private final StringBuilder page = new StringBuilder(HEAD);

    private ReferencePage() {}

    static String of(List<AnnotatedTopic> topics) {
        ReferencePage reference = new ReferencePage();
        topics.stream().sorted(Comparator.comparing(AnnotatedTopic::title)).forEach(reference::add);
        return reference.page.toString();
    }

    /** The name by which a script's errors call a method, such as {@code map:fill} for {@code Map:fill}. */
    static String luaName(String annotated) {
        return annotated.replaceAll("(?<=[a-z])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }

    private void add(AnnotatedTopic topic) {
        paragraph("## " + topic.title());
        paragraph(topic.introduction());
        table(
                List.of("call", "gives", "does"),
                topic.entries().stream().filter(entry -> !entry.isEvent()).map(ReferencePage::function));
        table(
                List.of("event", "handler's arguments", "when"),
                topic.entries().stream().filter(Entry::isEvent).map(ReferencePage::event));
        topic.aliases().forEach(alias -> paragraph(code(alias.name()) + " is " + code(alias.type()) + "."));
        topic.types().stream().filter(type -> !type.fields().isEmpty()).forEach(this::add);
    }

    private void add(AnnotatedTopic.Type type) {
        paragraph(type.description());
        String inherited = type.parent().isEmpty() ? "" : ", beside those of " + code(type.parent());
        table(
                List.of("field of " + code(type.name()) + inherited, "type", "notes"),
                type.fields().stream()
                        .map(field -> List.of(code(field.name()), code(field.type()), field.description())));
    }

    private static List<String> function(Entry entry) {
        String parameters = entry.parameters().stream()
                .map(parameter -> parameter.name() + ": " + parameter.type())
                .collect(Collectors.joining(", "));
        String notes = entry.parameters().stream()
                .filter(parameter -> !parameter.description().isEmpty())
                .map(parameter -> " " + code(parameter.name().replace("?", "")) + ": " + parameter.description())
                .collect(Collectors.joining());
        return List.of(
                code(luaName(entry.name()) + "(" + parameters + ")"),
                code(String.join(", ", entry.results())),
                entry.description() + notes);
    }

    private static List<String> event(Entry entry) {
        String handler = entry.parameters().get(1).type();
        return List.of(
                code(entry.event()),
                code(handler.substring("fun(".length(), handler.lastIndexOf(')'))),
                entry.description());
    }

    private void table(List<String> heading, Stream<List<String>> rows) {
        String body = rows.map(row -> "\n" + row(row)).collect(Collectors.joining());
        if (!body.isEmpty()) {
            paragraph(row(heading) + "\n" + row(Collections.nCopies(heading.size(), "---")) + body);
        }
    }

    private void paragraph(String text) {
        if (!text.isEmpty()) {
            page.append('\n').append(text).append('\n');
        }
    }

    private static String row(List<String> cells) {
        return cells.stream().map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String code(String text) {
        return text.isEmpty() ? "" : "`" + text + "`";
    }
}
