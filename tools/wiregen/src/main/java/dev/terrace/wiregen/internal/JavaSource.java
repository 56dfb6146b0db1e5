package dev.terrace.wiregen.internal;

import java.util.Map;

/** Indented lines of Java. */
final class JavaSource {
    private final StringBuilder text = new StringBuilder();
    private int depth;

    void line(String line) {
        text.append("  ".repeat(depth)).append(line).append('\n');
    }

    /** A line in which each {@code {key}} is replaced by its value. */
    void line(String template, Map<String, String> values) {
        String line = template;
        for (Map.Entry<String, String> value : values.entrySet()) {
            line = line.replace("{" + value.getKey() + "}", value.getValue());
        }
        line(line);
    }

    void block(String head, Runnable body) {
        line(head + " {");
        depth++;
        body.run();
        depth--;
        line("}");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
