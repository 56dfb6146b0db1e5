package dev.terrace.formats.internal.rules;

import dev.terrace.formats.internal.source.SourceNames;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a rules file: the layers, properties or classes with this name have this meaning.
 *
 * @param pattern a name, in which {@code *} stands for any text; for a property it may go on with {@code =value}
 */
public record ImportRule(Meaning meaning, Subject subject, String pattern) {
    /** What a rule can say of something. Each is a table of the file. */
    public enum Meaning {
        SOLID,
        WATER,
        ABOVE,
        START,
        PORTAL
    }

    /** What a rule looks at. Each is a key in such a table. */
    public enum Subject {
        LAYERS,
        PROPERTIES,
        CLASSES,
        /** The {@link TargetPattern}s of portals. No other table has this key. */
        TARGETS
    }

    /** The name by which the file calls a meaning or a subject. */
    public static String keyOf(Enum<?> constant) {
        return SourceNames.fold(constant.name());
    }

    /** The rule in the file's terms, such as {@code solid.layers "walls"}. */
    public String describe() {
        return keyOf(meaning) + "." + keyOf(subject) + " " + SourceNames.quote(pattern);
    }

    /** The pattern without the value that it asks of a property. */
    String namePattern() {
        return valuePattern() == null ? pattern : pattern.substring(0, pattern.indexOf('='));
    }

    /** The value that the rule asks of a property, or null if it asks for none. */
    @Nullable
    String valuePattern() {
        int equals = subject == Subject.PROPERTIES ? pattern.indexOf('=') : -1;
        return equals < 0 ? null : pattern.substring(equals + 1);
    }

    /** Whether a text fits a pattern. Letter case and the spaces around both are ignored. */
    static boolean fits(String pattern, String text) {
        String[] parts = SourceNames.fold(pattern.strip()).split("\\*", -1);
        String folded = SourceNames.fold(text.strip());
        if (parts.length == 1) {
            return folded.equals(parts[0]);
        }
        if (!folded.startsWith(parts[0])) {
            return false;
        }
        int next = parts[0].length();
        for (int i = 1; i < parts.length - 1; i++) {
            int found = folded.indexOf(parts[i], next);
            if (found < 0) {
                return false;
            }
            next = found + parts[i].length();
        }
        return folded.substring(next).endsWith(parts[parts.length - 1]);
    }
}
