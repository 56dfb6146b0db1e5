package dev.terrace.script.internal.api;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A use of {@code require} that is found in a text without running it.
 *
 * @param name null unless it is a plain call with the name written out
 * @param offset where in the text it starts
 */
record RequireCall(@Nullable String name, int offset) {
    /** Comments and strings are matched too, so that nothing inside them is taken for a call. */
    private static final Pattern TOKEN = Pattern.compile("""
            (?:--)? \\[(?<level>=*)\\[ .*? (?:\\]\\k<level>\\]|\\z)
            | --[^\\n]*+
            | "(?:[^"\\\\\\n]++|\\\\.)*+"
            | '(?:[^'\\\\\\n]++|\\\\.)*+'
            | (?<![\\w.:]) (?<call>require) \\b
              (?: \\s*+ \\(? \\s*+ ["'](?<name>[^"'\\\\\\n]*+)["'] (?!\\s*+\\.\\.) )?
            """, Pattern.COMMENTS | Pattern.DOTALL);

    static List<RequireCall> in(String code) {
        List<RequireCall> calls = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(code); token.find(); ) {
            if (token.group("call") != null) {
                calls.add(new RequireCall(token.group("name"), token.start()));
            }
        }
        return calls;
    }

    long lineIn(String code) {
        return code.chars().limit(offset).filter(each -> each == '\n').count() + 1;
    }
}
