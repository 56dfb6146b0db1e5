package dev.terrace.scenario.internal;

import dev.terrace.server.game.Actor;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.Property;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The lines that set and check the custom data of actors and objects, as the server has it. */
final class DataLines {
    /** Stands for a key that is not set. */
    private static final Property NIL = new Property.Group("nil", Map.of());

    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,18}");
    private static final Pattern REAL = Pattern.compile("-?\\d{1,18}\\.\\d+");

    private DataLines() {}

    /** The rest of {@code data P KEY VALUE}. */
    static Consumer<ScenarioWorld> set(String name, LineTokens words) {
        DataKey<Property> key = keyNamed(words.take("a key"));
        Property value = valueIn(words);
        return scenario -> {
            Actor actor = scenario.actor(name);
            if (value.equals(NIL)) {
                actor.clear(key);
            } else {
                actor.set(key, value);
            }
            scenario.world().settle();
        };
    }

    /** The rest of {@code expect P has KEY VALUE}. */
    static Consumer<ScenarioWorld> expectation(String name, LineTokens words) {
        String path = words.take("a key");
        String expected = describe(valueIn(words));
        return scenario -> ScriptLines.check(expected, describe(find(scenario, name, path)));
    }

    /** A dot leads into a table or a list, unless a key has that very name. */
    private static Property find(ScenarioWorld scenario, String name, String path) {
        Property whole = scenario.dataOf(name, keyNamed(path));
        if (!whole.equals(NIL)) {
            return whole;
        }
        List<String> parts = List.of(path.split("\\.", -1));
        Property value = scenario.dataOf(name, keyNamed(parts.get(0)));
        for (String part : parts.subList(1, parts.size())) {
            value = memberOf(value, part);
        }
        return value;
    }

    private static Property memberOf(Property value, String part) {
        if (value instanceof Property.Items items && WHOLE.matcher(part).matches()) {
            long number = Long.parseLong(part);
            return number >= 1 && number <= items.values().size()
                    ? items.values().get((int) number - 1)
                    : NIL;
        }
        return value instanceof Property.Group group ? group.members().getOrDefault(part, NIL) : NIL;
    }

    private static DataKey<Property> keyNamed(String name) {
        return new DataKey<>(name, Property.class, NIL, Audience.NOBODY);
    }

    private static Property valueIn(LineTokens words) {
        boolean quoted = words.nextIsQuoted();
        String word = words.take("a value");
        if (quoted) {
            return new Property.Text(word);
        } else if (WHOLE.matcher(word).matches()) {
            return new Property.Whole(Long.parseLong(word));
        } else if (REAL.matcher(word).matches()) {
            return new Property.Real(Double.parseDouble(word));
        }
        return switch (word) {
            case "nil" -> NIL;
            case "true", "false" -> new Property.Flag(word.equals("true"));
            default -> new Property.Text(word);
        };
    }

    /** Equal values get the same text, and so do 2 and 2.0, which are equal in Lua. */
    private static String describe(Property value) {
        if (value.equals(NIL)) {
            return "nil";
        } else if (value instanceof Property.Text text) {
            return '"' + text.value() + '"';
        } else if (value instanceof Property.Whole whole) {
            return Long.toString(whole.value());
        } else if (value instanceof Property.Real real) {
            return BigDecimal.valueOf(real.value()).stripTrailingZeros().toPlainString();
        } else if (value instanceof Property.Flag flag) {
            return Boolean.toString(flag.value());
        } else if (value instanceof Property.Items items) {
            return items.values().stream().map(DataLines::describe).collect(Collectors.joining(", ", "{", "}"));
        } else if (value instanceof Property.Group group) {
            return group.members().entrySet().stream()
                    .map(member -> member.getKey() + " = " + describe(member.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return value.toString();
    }
}
