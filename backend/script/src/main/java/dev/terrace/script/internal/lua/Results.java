package dev.terrace.script.internal.lua;

import java.util.List;

/** Several results of one function. */
public record Results(List<?> values) {
    public static Results of(Object... values) {
        return new Results(List.of(values));
    }
}
