package dev.terrace.store.internal.folder;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import dev.terrace.store.internal.json.JsonTypes;
import dev.terrace.store.internal.json.RecordReader;
import dev.terrace.store.internal.sql.SqlStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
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
    private final Map<?, ?> root;
    private final List<String> known = new ArrayList<>();
    private final Set<String> atDefault = new HashSet<>();

    public SettingsFile(Path file) {
        this.file = file;
        try (JsonParser toml = new TomlFactory().createParser(TextFiles.read(file, MAX_FILE_BYTES))) {
            root = (Map<?, ?>) new RecordReader(new JsonTypes(List.of(), List.of()), toml).read(Object.class);
        } catch (JacksonException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new TerraceException(file + line + ": " + reasonOf(e), e);
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    Path path() {
        return file;
    }

    public @Nullable String text(String key) {
        return (String) take(key, value -> value instanceof String, "text in quotes");
    }

    public int number(String key, int fallback, int min, int max) {
        Number number =
                (Number) take(key, value -> value instanceof Integer || value instanceof Long, "a whole number");
        return number == null
                ? fallback
                : noteIfDefault(key, WorldLimits.checkRange(file + ": " + key, number.longValue(), min, max), fallback);
    }

    public boolean flag(String key, boolean fallback) {
        Boolean flag = (Boolean) take(key, value -> value instanceof Boolean, "true or false");
        return flag == null ? fallback : noteIfDefault(key, flag, fallback);
    }

    public List<String> texts(String key) {
        List<?> texts = (List<?>) take(
                key,
                value -> value instanceof List<?> list && list.stream().allMatch(String.class::isInstance),
                "a list of texts in quotes");
        return texts == null
                ? List.of()
                : noteIfDefault(key, texts.stream().map(String.class::cast).toList(), List.of());
    }

    public void refuseUnreadKeys() {
        for (Object key : root.keySet()) {
            if (!known.contains(key)) {
                throw new TerraceException(
                        file + ": " + key + " is not a setting; they are " + String.join(", ", known));
            }
        }
    }

    /** What the file changes, by key, whatever its comments, order and layout. Call it after all keys have been read. */
    Map<String, String> nonDefaults() {
        return root.entrySet().stream()
                .filter(entry -> !atDefault.contains(entry.getKey()))
                .collect(Collectors.toMap(
                        entry -> (String) entry.getKey(), entry -> SqlStore.JSON.write(entry.getValue())));
    }

    private static String reasonOf(JacksonException failure) {
        String reason = String.valueOf(failure.getOriginalMessage()).replaceFirst(", from `[^`]*`", "");
        return reason.equals("Unknown token")
                ? "this is not TOML; write key = value with plain spaces, text in straight quotes, and true or false in lower case"
                : reason;
    }

    private <T> T noteIfDefault(String key, T value, T fallback) {
        if (value.equals(fallback)) {
            atDefault.add(key);
        }
        return value;
    }

    private @Nullable Object take(String key, Predicate<Object> fits, String kind) {
        known.add(key);
        Object value = root.get(key);
        if (value != null && !fits.test(value)) {
            throw new TerraceException(
                    file + ": " + key + " is " + SqlStore.JSON.write(value) + ", but must be " + kind);
        }
        return value;
    }
}
