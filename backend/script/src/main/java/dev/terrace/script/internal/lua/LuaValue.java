package dev.terrace.script.internal.lua;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.Unicode;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What a script passed. Each reading throws a {@link TerraceException} if it is something else.
 *
 * @param what how an error names it
 * @param raw a String, Boolean, Long, Double, {@link Callback}, {@link Handle}, or a Map of those
 */
public record LuaValue(String what, @Nullable Object raw) {
    public boolean isNil() {
        return raw == null;
    }

    public LuaValue or(Object fallback) {
        return raw == null ? new LuaValue(what, fallback) : this;
    }

    /** Text to show or to look for. As in Lua's own functions, a number serves as text. */
    public String text() {
        return LuaStrings.readable(bytes());
    }

    /** Any string, in the form that gives a script the same bytes back. */
    public String bytes() {
        return raw instanceof Number ? raw.toString() : as(String.class, "a string");
    }

    /** Text that is saved and also shown, so that it must be UTF-8 to come back the same. */
    public String name() {
        if (!Unicode.isWellFormed(bytes())) {
            throw mismatch("text in UTF-8");
        }
        return bytes();
    }

    public boolean flag() {
        return as(Boolean.class, "true or false");
    }

    public double number() {
        double number = as(Number.class, "a number").doubleValue();
        if (!Double.isFinite(number)) {
            throw mismatch("a finite number");
        }
        return number;
    }

    public int whole() {
        double number = number();
        if (number != Math.rint(number)) {
            throw mismatch("a whole number");
        }
        return WorldLimits.checkRange(what, (long) number, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** The constant with this name in lower case. */
    public <E extends Enum<E>> E constant(Class<E> type) {
        Map<String, E> byName = new LinkedHashMap<>();
        EnumSet.allOf(type).forEach(each -> byName.put(each.name().toLowerCase(Locale.ROOT), each));
        return oneOf(byName);
    }

    public <T> T oneOf(Map<String, T> choices) {
        T choice = choices.get(text());
        if (choice == null) {
            throw mismatch("one of " + String.join(", ", new TreeSet<>(choices.keySet())));
        }
        return choice;
    }

    public Callback callback() {
        return as(Callback.class, "a function");
    }

    public Map<?, ?> table() {
        return as(Map.class, "a table");
    }

    public LuaValue field(String name) {
        return new LuaValue(name, table().get(name));
    }

    /** Refuses a table with any other field, so that a misspelt one is not ignored. */
    public LuaValue withFields(String... names) {
        for (Object key : table().keySet()) {
            if (!List.of(names).contains(key.toString())) {
                throw new TerraceException(key + " is not one of its fields, which are " + String.join(", ", names));
            }
        }
        return this;
    }

    public List<LuaValue> items() {
        Map<?, ?> table = table();
        List<LuaValue> items = LongStream.rangeClosed(1, table.size())
                .mapToObj(i -> new LuaValue(what + "[" + i + "]", table.get(i)))
                .toList();
        if (items.stream().anyMatch(LuaValue::isNil)) {
            throw mismatch("a list with no gaps and no names");
        }
        return items;
    }

    public TerraceException mismatch(String expected) {
        return new TerraceException(what + " is " + description() + ", but must be " + expected);
    }

    private <T> T as(Class<T> type, String expected) {
        if (!type.isInstance(raw)) {
            throw mismatch(expected);
        }
        return type.cast(requireNonNull(raw));
    }

    private String description() {
        if (raw instanceof Handle handle) {
            return "the " + handle.kind() + " " + handle.target();
        } else if (raw instanceof Map) {
            return "a table";
        } else if (raw instanceof Callback) {
            return "a function";
        }
        return raw instanceof String ? "'" + raw + "'" : Objects.toString(raw, "nil");
    }
}
