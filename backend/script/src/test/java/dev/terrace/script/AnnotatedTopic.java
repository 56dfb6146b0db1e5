package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One file of the Lua API's annotations. It opens with a title and an introduction in {@code --} comments, and blank
 * lines part its declarations.
 */
record AnnotatedTopic(String title, String introduction, List<Entry> entries, List<Type> types, List<Alias> aliases) {
    private static final Pattern FUNCTION = Pattern.compile("function ([\\w.:]+)\\((.*)\\) end");
    private static final Pattern NAMED_FIRST = Pattern.compile("(\\S+) (.*)");

    /** A parameter, result or field. An optional one's name ends in a question mark. */
    record Value(String name, String type, String description) {}

    /** A function, under a name such as {@code Map:fill}, or one event of {@code terrace.on}. */
    record Entry(String name, String description, List<Value> parameters, List<String> results) {
        boolean isEvent() {
            return name.equals("terrace.on");
        }

        String event() {
            return parameters.get(0).type().replace("\"", "");
        }
    }

    /** A class, whose parent is empty if it has none. */
    record Type(String name, String parent, String description, List<Value> fields) {}

    record Alias(String name, String type) {}

    static AnnotatedTopic parse(String file, String text) {
        String[] blocks = text.split("\\R{2,}", -1);
        List<String> head = after("-- ", blocks[0]);
        assertThat(blocks[0]).as("the head of %s", file).startsWith("---@meta").contains("\n-- # ");
        List<Entry> entries = new ArrayList<>();
        List<Type> types = new ArrayList<>();
        List<Alias> aliases = new ArrayList<>();
        for (String block : blocks) {
            FUNCTION.matcher(block).results().forEach(function -> entries.add(entry(function, block)));
            after("---@class ", block).forEach(declaration -> types.add(type(declaration, block)));
            values("---@alias ", block).forEach(alias -> aliases.add(new Alias(alias.name(), alias.type())));
        }
        entries.stream()
                .filter(entry -> entry.name().contains(":"))
                .map(entry -> entry.name().replaceFirst(":.*", ""))
                .forEach(owner -> assertThat(text)
                        .as("%s declares the class %s, without which an editor misses its methods", file, owner)
                        .contains("local " + owner + " = {}"));
        return new AnnotatedTopic(
                head.get(0).substring(2), String.join("\n", head.subList(1, head.size())), entries, types, aliases);
    }

    private static Entry entry(MatchResult function, String block) {
        Entry entry = new Entry(
                function.group(1), description(block), values("---@param ", block), after("---@return ", block));
        assertThat(entry.description())
                .as("the description of %s", entry.name())
                .isNotEmpty();
        assertThat(entry.parameters().stream()
                        .map(parameter -> parameter.name().replace("?", ""))
                        .collect(Collectors.joining(", ")))
                .as("the @param lines of %s", entry.name())
                .isEqualTo(function.group(2));
        return entry;
    }

    private static Type type(String declaration, String block) {
        String[] names = declaration.split(": *", 2);
        return new Type(names[0], names.length > 1 ? names[1] : "", description(block), values("---@field ", block));
    }

    private static String description(String block) {
        return after("---", block).stream()
                .filter(line -> !line.startsWith("@"))
                .map(String::strip)
                .collect(Collectors.joining(" "));
    }

    private static List<Value> values(String tag, String block) {
        return after(tag, block).stream().map(AnnotatedTopic::value).toList();
    }

    private static Value value(String line) {
        Matcher parts = NAMED_FIRST.matcher(line);
        assertThat(parts.matches()).as("'%s' has a name and a type", line).isTrue();
        String rest = parts.group(2);
        int end = endOfType(rest);
        return new Value(
                parts.group(1), rest.substring(0, end), rest.substring(end).strip());
    }

    /** A type ends at the first space that is outside brackets and does not follow a function's colon. */
    private static int endOfType(String text) {
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if ("({<[".indexOf(next) >= 0) {
                depth++;
            } else if (")}>]".indexOf(next) >= 0) {
                depth--;
            } else if (next == ' ' && depth == 0 && text.charAt(i - 1) != ':') {
                return i;
            }
        }
        return text.length();
    }

    private static List<String> after(String prefix, String block) {
        return block.lines()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .toList();
    }
}
