package dev.terrace.desktop.internal.window;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.keys.KeyBindingStore;
import dev.terrace.play.internal.keys.KeyBindings;
import dev.terrace.play.internal.keys.KeyNames;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A TOML file with a line such as {@code ascend = ["Space", "Page Up"]} for each action whose keys differ. */
public record KeysFile(Path path) implements KeyBindingStore {
    private static final String TEXT = "\"(?:[^\"\\\\]|\\\\.)*+\"|'[^']*+'";
    private static final String VALUE = TEXT + "|\\[(?:" + TEXT + "|#.*+|[^\\]\"'#]++)*+]";

    /**
     * Reads the bindings, which are the default ones if there is no file. Throws a {@link TerraceException} if the file
     * is invalid.
     */
    @Override
    public KeyBindings read() {
        KeyBindings bindings = KeyBindings.USUAL;
        Map<Integer, String> owners = new HashMap<>();
        for (Map.Entry<String, JsonNode> line : parse(text()).properties()) {
            KeyAction action = actionNamed(line.getKey());
            List<Integer> keys = keysIn(line.getKey(), line.getValue());
            for (int key : keys) {
                String other = owners.put(key, line.getKey());
                if (other != null) {
                    throw fault("the key " + KeyNames.of(key) + " is given to both " + other + " and " + line.getKey());
                }
            }
            bindings = bindings.with(action, keys);
        }
        return bindings;
    }

    /** Rewrites the lines that differ, and keeps the rest of the file with its comments. */
    @Override
    public void write(KeyBindings bindings) {
        KeyBindings old = read();
        String text = text();
        for (KeyAction action : KeyAction.ALL) {
            if (!old.keysOf(action).equals(bindings.keysOf(action))) {
                text = withLine(text, action, bindings.keysOf(action));
            }
        }
        parse(text);
        try {
            Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
            Files.writeString(path, text);
        } catch (IOException e) {
            throw FileErrors.of(path, e);
        }
    }

    private static String withLine(String text, KeyAction action, List<Integer> keys) {
        String value = keys.stream()
                .map(key -> TextNode.valueOf(KeyNames.of(key)).toString())
                .collect(Collectors.joining(", ", "[", "]"));
        Matcher line = Pattern.compile("(?m)^[ \\t]*[\"']?" + action.setting() + "[\"']?\\s*=\\s*(" + VALUE + ")")
                .matcher(text);
        if (line.find()) {
            return text.substring(0, line.start(1)) + value + text.substring(line.end(1));
        }
        return text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + action.setting() + " = " + value + "\n";
    }

    private String text() {
        return Files.exists(path) ? TextFiles.read(path, DesktopLimits.MAX_KEYS_FILE_BYTES) : "";
    }

    private JsonNode parse(String text) {
        try {
            return text.isEmpty() ? MissingNode.getInstance() : new TomlMapper().readTree(text);
        } catch (JacksonException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new TerraceException(path + line + ": " + PlainText.of(e.getOriginalMessage()), e);
        }
    }

    private KeyAction actionNamed(String name) {
        return KeyAction.ALL.stream()
                .filter(action -> action.setting().equals(name))
                .findFirst()
                .orElseThrow(() -> fault(name + " is not an action; they are "
                        + KeyAction.ALL.stream().map(KeyAction::setting).collect(Collectors.joining(", "))));
    }

    private List<Integer> keysIn(String action, JsonNode value) {
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(
                        name -> (name.isTextual() ? KeyNames.find(name.textValue()) : OptionalInt.empty())
                                .orElseThrow(
                                        () -> fault(
                                                action + " has " + name
                                                        + ", which is not the name of a key in quotes, such as \"E\", \"Space\" or \"Page Up\"")))
                .distinct()
                .toList();
    }

    private TerraceException fault(String cause) {
        return new TerraceException(path + ": " + PlainText.of(cause));
    }
}
