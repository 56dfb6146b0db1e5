package dev.terrace.store.internal.media;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A part of a JSON document, with the path by which a complaint names it. */
record JsonValue(String path, JsonNode node) {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .build();

    /** Throws a {@link TerraceException} unless the text is one JSON object. */
    static JsonValue parse(byte[] json) {
        try {
            return new JsonValue("", MAPPER.readTree(json)).object();
        } catch (IOException e) {
            JsonLocation place = e instanceof JacksonException fault ? fault.getLocation() : null;
            String cause =
                    String.valueOf(e.getMessage()).startsWith("Duplicate") ? "repeats a key" : "is not valid JSON";
            throw new TerraceException(
                    "it " + cause
                            + (place == null
                                    ? ""
                                    : " at line " + place.getLineNr() + ", column " + place.getColumnNr()),
                    e);
        }
    }

    JsonValue get(String key) {
        return new JsonValue(path.isEmpty() ? key : path + "." + key, node.path(key));
    }

    boolean isMissing() {
        return node.isMissingNode() || node.isNull();
    }

    /** The members of an object, in the order in which they are written. */
    Map<String, JsonValue> members() {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        if (!isMissing()) {
            object().node.fieldNames().forEachRemaining(key -> members.put(key, get(key)));
        }
        return members;
    }

    List<JsonValue> items() {
        if (!isMissing() && !node.isArray()) {
            throw mismatch("a list");
        }
        return IntStream.range(0, node.size())
                .mapToObj(index -> new JsonValue(path + "[" + index + "]", node.get(index)))
                .toList();
    }

    /** Refuses any other key, which is most likely a misspelling. */
    void allowOnly(List<String> keys) {
        members().forEach((key, value) -> {
            if (!keys.contains(key)) {
                throw new TerraceException(value.path + " is unknown; the keys are " + String.join(", ", keys));
            }
        });
    }

    int whole(int min, int max) {
        if (!node.canConvertToExactIntegral()
                || !node.canConvertToInt()
                || node.intValue() < min
                || node.intValue() > max) {
            throw mismatch("a whole number from " + min + " to " + max);
        }
        return node.intValue();
    }

    int whole(int min, int max, int fallback) {
        return isMissing() ? fallback : whole(min, max);
    }

    boolean flag(boolean fallback) {
        if (!isMissing() && !node.isBoolean()) {
            throw mismatch("true or false");
        }
        return isMissing() ? fallback : node.booleanValue();
    }

    String text() {
        if (!node.isTextual()) {
            throw mismatch("text");
        }
        return node.textValue();
    }

    <E extends Enum<E>> E constant(E fallback) {
        if (isMissing()) {
            return fallback;
        }
        List<E> choices = List.of(fallback.getDeclaringClass().getEnumConstants());
        return choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(node.asText()))
                .findFirst()
                .orElseThrow(() -> mismatch("one of " + choices.toString().toLowerCase(Locale.ROOT)));
    }

    TerraceException mismatch(String expected) {
        return new TerraceException((path.isEmpty() ? "it" : path) + " must be " + expected);
    }

    private JsonValue object() {
        if (!node.isObject()) {
            throw mismatch("a JSON object, in { }");
        }
        return this;
    }
}
