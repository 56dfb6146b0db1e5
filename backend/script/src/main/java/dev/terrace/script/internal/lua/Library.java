package dev.terrace.script.internal.lua;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The functions that a script can call, by names such as {@code terrace.after} and {@code player:tell}. */
public final class Library {
    /** It returns what {@link LuaStack#push} takes, or {@link Results}. */
    @FunctionalInterface
    public interface Query {
        @Nullable
        Object answer(Call call);
    }

    private final Map<String, Query> functions = new HashMap<>();
    private Consumer<Object> whenUsed = target -> {};

    /** {@code whenUsed} is given the target of each handle that a script passes to a function. */
    public void watchHandles(Consumer<Object> whenUsed) {
        this.whenUsed = whenUsed;
    }

    public void query(String name, Query query) {
        functions.put(name, query);
    }

    /** A function with no result. */
    public void action(String name, Consumer<Call> action) {
        query(name, call -> {
            action.accept(call);
            return Results.of();
        });
    }

    public List<String> names() {
        return functions.keySet().stream().sorted().toList();
    }

    List<?> call(String name, List<@Nullable Object> arguments) {
        for (Object argument : arguments) {
            if (argument instanceof Handle handle) {
                whenUsed.accept(handle.target());
            }
        }
        Object result = requireNonNull(functions.get(name)).answer(new Call(arguments, name.contains(":")));
        return result instanceof Results several ? several.values() : Collections.singletonList(result);
    }
}
