package dev.terrace.script.internal.api;

import dev.terrace.generate.IslandOptions;
import dev.terrace.script.internal.lua.LuaValue;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the table that {@code terrace.open_island} takes. */
final class IslandFields {
    private static final Pattern SIDES = Pattern.compile("(\\d{1,9})x(\\d{1,9})");

    private record Sides(int width, int height) {}

    private IslandFields() {}

    static IslandOptions read(LuaValue fields) {
        fields.withFields("seed", "size", "city", "length", "buffer", "resources", "sea", "name");
        IslandOptions usual = IslandOptions.of(seedOf(fields.field("seed")));
        Sides size = sidesOf(fields.field("size"), new Sides(usual.width(), usual.height()));
        Sides city = sidesOf(fields.field("city"), new Sides(usual.cityWidth(), usual.cityHeight()));
        LuaValue length = fields.field("length");
        LuaValue resources = fields.field("resources");
        return new IslandOptions(
                usual.seed(),
                size.width(),
                size.height(),
                city.width(),
                city.height(),
                length.isNil() ? null : length.whole(),
                fields.field("buffer").or(usual.buffer()).whole(),
                resources.isNil() ? null : countsOf(resources),
                fields.field("sea").or(usual.sea()).whole());
    }

    private static long seedOf(LuaValue seed) {
        if (seed.isNil()) {
            return ThreadLocalRandom.current().nextLong();
        }
        return seed.raw() instanceof Long whole ? whole : seed.whole();
    }

    private static Sides sidesOf(LuaValue value, Sides usual) {
        if (value.isNil()) {
            return usual;
        } else if (value.raw() instanceof Number) {
            return new Sides(value.whole(), value.whole());
        } else if (value.raw() instanceof Map<?, ?> table && table.containsKey("width")) {
            value.withFields("width", "height");
            return new Sides(value.field("width").whole(), value.field("height").whole());
        } else if (value.raw() instanceof Map<?, ?> table && table.size() == 2) {
            return new Sides(value.items().get(0).whole(), value.items().get(1).whole());
        }
        Matcher text = SIDES.matcher(value.raw() instanceof String written ? written : "");
        if (!text.matches()) {
            throw value.mismatch("a width and a height, such as { 128, 96 }");
        }
        return new Sides(Integer.parseInt(text.group(1)), Integer.parseInt(text.group(2)));
    }

    private static Map<String, Integer> countsOf(LuaValue resources) {
        Map<String, Integer> counts = new HashMap<>();
        for (Object kind : resources.table().keySet()) {
            if (!(kind instanceof String name)) {
                throw resources.mismatch("a count for each kind, such as { ore = 4 }");
            }
            counts.put(
                    new LuaValue("a resource's name", name).name(),
                    resources.field(name).whole());
        }
        return counts;
    }
}
