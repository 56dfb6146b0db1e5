package dev.terrace.store.internal.folder;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A TOML file's keys, which remember being read, so that a misspelt one is not ignored. */
public final class SettingsFile {
    private static final int MAX_FILE_BYTES = 1 << 20;

    private final Path file;
    private final JsonNode root;
    private final List<String> known = new ArrayList<>();
    private final Set<String> atDefault = new HashSet<>();

    public SettingsFile(Path file) {
        this.file = file;
        try {
            root = new TomlMapper().readTree(TextFiles.read(file, MAX_FILE_BYTES));
        } catch (JacksonException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new TerraceException(
                    file + line + ": " + String.valueOf(e.getOriginalMessage()).replaceFirst(", from `[^`]*`", ""), e);
        }
    }

    Path path() {
        return file;
    }

    public @Nullable String text(String key) {
        JsonNode value = take(key, JsonNode::isTextual, "text in quotes");
        return value == null ? null : value.textValue();
    }

    public int number(String key, int fallback, int min, int max) {
        JsonNode value = take(key, node -> node.isIntegralNumber() && node.canConvertToLong(), "a whole number");
        return value == null
                ? fallback
                : noteIfDefault(key, WorldLimits.checkRange(file + ": " + key, value.longValue(), min, max), fallback);
    }

    public boolean flag(String key, boolean fallback) {
        JsonNode value = take(key, JsonNode::isBoolean, "true or false");
        return value == null ? fallback : noteIfDefault(key, value.booleanValue(), fallback);
    }

    public List<String> texts(String key) {
        JsonNode value = take(
                key,
                node -> node.isArray() && node.valueStream().allMatch(JsonNode::isTextual),
                "a list of texts in quotes");
        return value == null
                ? List.of()
                : noteIfDefault(
                        key, value.valueStream().map(JsonNode::textValue).toList(), List.of());
    }

    public void refuseUnreadKeys() {
        root.fieldNames().forEachRemaining(key -> {
            if (!known.contains(key)) {
                throw new TerraceException(
                        file + ": " + key + " is not a setting; they are " + String.join(", ", known));
            }
        });
    }

    /** What the file changes, by key, whatever its comments, order and layout. Call it after all keys have been read. */
    Map<String, String> nonDefaults() {
        return root.propertyStream()
                .filter(entry -> !atDefault.contains(entry.getKey()))
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().toString()));
    }

    private <T> T noteIfDefault(String key, T value, T fallback) {
        if (value.equals(fallback)) {
            atDefault.add(key);
        }
        return value;
    }

    private @Nullable JsonNode take(String key, Predicate<JsonNode> fits, String kind) {
        known.add(key);
        JsonNode value = root.get(key);
        if (value != null && !fits.test(value)) {
            throw new TerraceException(file + ": " + key + " is " + value + ", but must be " + kind);
        }
        return value;
    }
}
