package dev.terrace.formats.internal.convention;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.world.map.Property;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Gathers a map's names, to suggest the rules that would make something block if nothing does. */
public final class RuleSuggestions {
    private static final int MOST_PER_LINE = 6;
    private static final String EXAMPLE_LAYER = "the name of a layer of walls";

    private final Set<String> layers = new LinkedHashSet<>();
    private final Set<String> properties = new TreeSet<>();
    private final Set<String> classes = new TreeSet<>();

    /** Layers must be added from the lowest up. */
    public void addLayer(String name) {
        layers.add(name);
    }

    public void addClass(String name) {
        if (!name.isEmpty()) {
            classes.add(name);
        }
    }

    /** Notes the properties of something placed that are switched on, or whose value is a word such as "wall". */
    public void addProperties(Map<String, Property> custom) {
        custom.forEach((name, value) -> {
            String text = PropertyValues.text(value);
            if (Boolean.TRUE.equals(PropertyValues.flag(value))) {
                properties.add(name);
            } else if (LayerNames.saysStanding(text) || LayerNames.saysBlocking(text)) {
                properties.add(name + "=" + text);
            }
        });
    }

    public List<String> lines() {
        List<String> water = layers.stream().filter(LayerNames::saysWater).toList();
        List<String> standing = layers.stream().filter(LayerNames::saysStanding).toList();
        // The lowest layer is the ground.
        List<String> others =
                layers.stream().skip(1).filter(name -> !water.contains(name)).toList();
        List<String> lines = new ArrayList<>();
        addTable(
                lines,
                "solid",
                List.of(
                        line("layers", standing.isEmpty() ? others : standing),
                        line("properties", properties),
                        line("classes", classes)));
        addTable(lines, "water", List.of(line("layers", water)));
        return lines.isEmpty() && !layers.isEmpty()
                ? List.of("[solid]", line("layers", List.of(EXAMPLE_LAYER)))
                : lines;
    }

    private static void addTable(List<String> lines, String table, List<String> content) {
        if (content.stream().anyMatch(line -> !line.isEmpty())) {
            lines.add("[" + table + "]");
            content.stream().filter(line -> !line.isEmpty()).forEach(lines::add);
        }
    }

    private static String line(String key, Collection<String> names) {
        // A string in JSON is also one in TOML.
        String list = names.stream()
                .filter(name -> !name.isBlank())
                .limit(MOST_PER_LINE)
                .map(name -> TextNode.valueOf(name).toString())
                .collect(Collectors.joining(", "));
        return list.isEmpty() ? "" : key + " = [" + list + "]";
    }
}
