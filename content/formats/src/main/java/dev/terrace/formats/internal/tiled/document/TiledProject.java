package dev.terrace.formats.internal.tiled.document;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.ProjectFolder;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.HeapEstimates;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The classes and enums of a {@code .tiled-project}. A map saves only the values that differ from their defaults. */
public final class TiledProject {
    private static final int HEAP_BYTES_PER_DEFAULT = 100;

    private final Map<String, JsonNode> types = new HashMap<>();
    private final Map<String, Path> files = new HashMap<>();
    private final Map<String, Map<String, Property>> defaults = new HashMap<>();
    private final Map<String, Map<String, String>> memberTypes = new HashMap<>();
    private final Map<String, List<TiledElement>> members = new HashMap<>();
    private final Map<String, Long> defaultCounts = new HashMap<>();
    private final ImportMemory memory;
    private final ReportNotes omitted;
    private int nesting;

    /** Reads the projects in the source's project folder, of which there is usually one or none. */
    public TiledProject(Path source, Consumer<Path> reads, ImportMemory memory, ReportNotes omitted) {
        this.memory = memory;
        this.omitted = omitted;
        try {
            for (Path file : ProjectFolder.tiledProjectsOf(source)) {
                reads.accept(file);
                read(file);
            }
        } catch (IOException e) {
            throw FileException.of(source, e);
        }
    }

    /** An element's properties, with the defaults of its class. */
    public Map<String, Property> propertiesOf(TiledElement owner) {
        return owner.withLocation(() -> withDefaults(TiledProperties.kindOf(owner), statedOn(owner)));
    }

    /** The properties that an element states. An enum that is saved as a number is given by its name. */
    public Map<String, Property> statedOn(TiledElement owner) {
        return valuesOf(TiledProperties.elementsOf(owner));
    }

    /** Some properties with the defaults of a class, and each that is a class itself with those of its own. */
    public Map<String, Property> withDefaults(String className, Map<String, Property> stated) {
        WorldLimits.checkRange(
                "the number of defaults that classes add to the properties",
                defaultsAddedTo(stated.values()),
                0,
                FormatLimits.MAX_DEFAULT_VALUES);
        return over(defaultsOf(className), className, stated);
    }

    /**
     * What the editor makes of the types: a template of each class for objects, and the values of each enum as the choices
     * of the members that have it. An enum that no member has goes by its own name.
     */
    public static List<Preset> presetsOf(Path source) {
        return new TiledProject(source, file -> {}, new ImportMemory(), new ReportNotes()).presets();
    }

    private List<Preset> presets() {
        List<Preset> presets = new ArrayList<>();
        Map<String, Set<String>> choices = new TreeMap<>();
        for (String name : new TreeSet<>(types.keySet())) {
            JsonNode type = requireNonNull(types.get(name));
            if (!type.has("values")
                    && (!type.has("useAs") || textsOf(type.path("useAs")).contains("object"))) {
                MapObject object = MapObject.inCell(1, CellPos.ORIGIN, 0, null, new Role.Scenery());
                presets.add(
                        new Preset.Template(name, List.of(object.withKind(name).withProperties(defaultsOf(name)))));
            } else if (type.has("values") && !type.path("valuesAsFlags").asBoolean()) {
                List<String> users = memberTypes.values().stream()
                        .flatMap(own -> own.entrySet().stream())
                        .filter(member -> member.getValue().equals(name))
                        .map(Map.Entry::getKey)
                        .toList();
                (users.isEmpty() ? List.of(name) : users)
                        .forEach(user -> choices.computeIfAbsent(user, key -> new LinkedHashSet<>())
                                .addAll(textsOf(type.path("values"))));
            }
        }
        choices.forEach((name, values) -> presets.add(new Preset.Choices(name, List.copyOf(values))));
        return presets;
    }

    private static List<String> textsOf(JsonNode array) {
        return IntStream.range(0, array.size())
                .mapToObj(i -> array.path(i).asText())
                .toList();
    }

    private Map<String, Property> over(Map<String, Property> base, String className, Map<String, Property> stated) {
        Map<String, Property> all = new TreeMap<>(base);
        Map<String, String> declared = memberTypes.getOrDefault(className, Map.of());
        stated.forEach(
                (name, value) -> all.put(name, completed(value, declared.getOrDefault(name, ""), all.get(name))));
        return all;
    }

    private void read(Path file) throws IOException {
        // An empty file serves only to mark the project's folder.
        if (SourceFiles.checkSize(file, FormatLimits.MAX_TEXT_CHARS) == 0) {
            return;
        }
        try (InputStream in = Files.newInputStream(file);
                JsonTree tree = new JsonTree(file, memory)) {
            for (JsonNode type : tree.objects(tree.read(in), "propertyTypes")) {
                String name = type.path("name").asText();
                if (name.isEmpty()) {
                    // It would give its defaults to everything that has no class.
                    continue;
                }
                types.put(name, type);
                files.put(name, file);
                // A project spells this key with a capital letter, and a map without.
                List<TiledElement> own = new JsonProperties(tree)
                        .typed("property", tree.objects(type, "members")).stream()
                                .map(member -> member.withAttribute("propertytype", member.string("propertyType")))
                                .toList();
                members.put(name, own);
                memberTypes.put(name, new HashMap<>());
                own.forEach(member -> requireNonNull(memberTypes.get(name))
                        .put(member.string("name"), member.string("propertytype")));
            }
        }
    }

    private Map<String, Property> defaultsOf(String className) {
        Map<String, Property> known = defaults.get(className);
        if (known != null || !members.containsKey(className)) {
            return known == null ? Map.of() : known;
        }
        // A class that holds itself finds this, and so ends.
        defaults.put(className, Map.of());
        checkSize(className, ++nesting, FormatLimits.MAX_NESTING, "nests deeper");
        Map<String, Property> own = withDefaults("", valuesOf(members.get(className)));
        nesting--;
        long count = sizeOf(own.values());
        checkSize(className, count, FormatLimits.MAX_CLASS_VALUES, "has more values");
        memory.hold(requireNonNull(files.get(className)), HEAP_BYTES_PER_DEFAULT * count);
        defaultCounts.put(className, count);
        defaults.put(className, own);
        return own;
    }

    /** At most how many values the classes among these will gain. A member that states no class is counted with its owner. */
    private long defaultsAddedTo(Collection<Property> values) {
        long count = 0;
        for (Property value : values) {
            if (value instanceof Property.Group group
                    && !defaultsOf(group.type()).isEmpty()) {
                count += requireNonNull(defaultCounts.get(group.type()));
            }
            count += defaultsAddedTo(partsOf(value));
        }
        return count;
    }

    private void checkSize(String className, long size, int limit, String fault) {
        if (size > limit) {
            throw new FileException(
                    requireNonNull(files.get(className)),
                    "the class " + SourceNames.quote(className) + " " + fault + " than the limit of " + limit);
        }
    }

    private Map<String, Property> valuesOf(List<TiledElement> elements) {
        Map<String, Property> values = new TreeMap<>();
        for (TiledElement element : elements) {
            String type = element.string("propertytype");
            if (!type.isEmpty() && !types.containsKey(type)) {
                omitted.add("the defaults and names of types that no .tiled-project defines", SourceNames.quote(type));
            }
            values.put(element.string("name"), named(TiledProperties.valueOf(element, omitted), type));
        }
        return values;
    }

    /** {@code declared} is the member's type, which JSON does not repeat inside a class. */
    private Property completed(Property value, String declared, @Nullable Property usual) {
        if (value instanceof Property.Group group) {
            String type = group.type().isEmpty() ? declared : group.type();
            Map<String, Property> base =
                    usual instanceof Property.Group before && before.type().equals(type)
                            ? before.members()
                            : defaultsOf(type);
            return new Property.Group(type, over(base, type, group.members()));
        }
        if (value instanceof Property.Items items) {
            return new Property.Items(items.values().stream()
                    .map(item -> completed(item, "", null))
                    .toList());
        }
        return usual instanceof Property.Real && value instanceof Property.Whole whole
                ? new Property.Real((double) whole.value())
                : named(value, declared);
    }

    /** The name of an enum's value, or for flags their names with commas, as Tiled saves them when it saves text. */
    private Property named(Property value, String typeName) {
        JsonNode type = types.get(typeName);
        if (type == null || !type.has("values") || !(value instanceof Property.Whole number)) {
            return value;
        }
        JsonNode names = type.path("values");
        if (type.path("valuesAsFlags").asBoolean()) {
            String flags = IntStream.range(0, Math.min(names.size(), Integer.SIZE))
                    .filter(bit -> (number.value() >> bit & 1) != 0)
                    .mapToObj(bit -> names.path(bit).asText())
                    .collect(Collectors.joining(","));
            memory.hold(requireNonNull(files.get(typeName)), HeapEstimates.of(flags));
            return new Property.Text(flags);
        }
        return number.value() >= 0 && number.value() < names.size()
                ? new Property.Text(names.path((int) number.value()).asText())
                : value;
    }

    private static long sizeOf(Collection<Property> values) {
        return values.stream().mapToLong(value -> 1 + sizeOf(partsOf(value))).sum();
    }

    private static Collection<Property> partsOf(Property value) {
        if (value instanceof Property.Group group) {
            return group.members().values();
        }
        return value instanceof Property.Items items ? items.values() : List.of();
    }
}
