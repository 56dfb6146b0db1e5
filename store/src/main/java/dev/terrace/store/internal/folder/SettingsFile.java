package dev.terrace.store.internal.folder;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A TOML file's keys, which remember being read, so that a misspelt one is not ignored. */
public final class SettingsFile {
    private static final int MAX_FILE_BYTES = 1 << 20;

    private final Path file;
    private final JsonNode root;
    private final List<String> known = new ArrayList<>();

    public SettingsFile(Path file) {
        this.file = file;
        try {
            root = new TomlMapper().readTree(TextFiles.read(file, MAX_FILE_BYTES));
        } catch (JacksonException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new TerraceException(file + line + ": " + e.getOriginalMessage(), e);
        }
    }

    public @Nullable String text(String key) {
        JsonNode value = take(key, JsonNode::isTextual, "text in quotes");
        return value == null ? null : value.textValue();
    }

    public int number(String key, int fallback, int min, int max) {
        JsonNode value = take(key, node -> node.isIntegralNumber() && node.canConvertToLong(), "a whole number");
        return value == null ? fallback : WorldLimits.checkRange(file + ": " + key, value.longValue(), min, max);
    }

    public boolean flag(String key, boolean fallback) {
        JsonNode value = take(key, JsonNode::isBoolean, "true or false");
        return value == null ? fallback : value.booleanValue();
    }

    public List<String> texts(String key) {
        JsonNode value = take(
                key,
                node -> node.isArray() && node.valueStream().allMatch(JsonNode::isTextual),
                "a list of texts in quotes");
        return value == null
                ? List.of()
                : value.valueStream().map(JsonNode::textValue).toList();
    }

    public void refuseUnreadKeys() {
        root.fieldNames().forEachRemaining(key -> {
            if (!known.contains(key)) {
                throw new TerraceException(
                        file + ": " + key + " is not a setting; they are " + String.join(", ", known));
            }
        });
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
