package dev.terrace.formats.internal.tiled.document;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.JsonErrors;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON file as a tree that knows the line of each object. The cells of tile layers go to a spool instead. */
final class JsonTree implements AutoCloseable {

    static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(FormatLimits.MAX_TEXT_CHARS)
                    .build())
            .build();

    private static final int HEAP_BYTES_PER_OBJECT = 200;
    private static final int HEAP_BYTES_PER_VALUE = 70;

    private final Path file;
    private final ImportMemory memory;
    private final IdentityHashMap<JsonNode, Integer> lines = new IdentityHashMap<>();
    private final GidDecoder decoder = new GidDecoder();
    private @Nullable CellSpool spool;
    private int elementCount;
    private long treeBytes;

    JsonTree(Path file, ImportMemory memory) {
        this.memory = memory;
        this.file = file;
    }

    JsonNode read(InputStream in) throws IOException {
        JsonNode root = parse(in);
        memory.checkRoom(file, 0);
        return root;
    }

    private JsonNode parse(InputStream in) throws IOException {
        try (JsonParser json = PARSERS.createParser(in)) {
            try {
                return readRoot(json);
            } catch (JsonProcessingException e) {
                throw new FileException(file, lineOf(json), JsonErrors.refusalOf(e));
            } catch (IllegalArgumentException e) {
                // Jackson reports invalid base64 with this exception.
                throw malformed(json, String.valueOf(e.getMessage()));
            } catch (TerraceException e) {
                throw new FileException(file, lineOf(json), String.valueOf(e.getMessage()));
            }
        }
    }

    /** Makes an element whose attributes are the strings, numbers and booleans of a JSON object. */
    TiledElement element(String tag, JsonNode object, List<TiledElement> children) {
        Map<String, String> attributes = new HashMap<>();
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            JsonNode value = field.getValue();
            if (value.isTextual() || value.isNumber() || value.isBoolean()) {
                attributes.put(field.getKey(), value.asText());
            }
        }
        return element(tag, object, attributes, children);
    }

    /** Makes an element with the given attributes and the line number of a JSON object. */
    TiledElement element(String tag, JsonNode object, Map<String, String> attributes, List<TiledElement> children) {
        TiledElement element = new TiledElement(
                file, lines.getOrDefault(object, 1), tag, Map.copyOf(attributes), List.copyOf(children), "", null);
        // Nothing is kept of a chunk but its cells.
        memory.hold(file, tag.equals("chunk") ? 0 : element.heapBytes());
        return element;
    }

    /** The objects in a field that, unless it is absent, must be an array of them. */
    List<JsonNode> objects(JsonNode owner, String field) {
        JsonNode array = owner.path(field);
        if (owner.hasNonNull(field) && (!array.isArray() || !array.valueStream().allMatch(JsonNode::isObject))) {
            throw element("", owner, List.of()).fault(SourceNames.quote(field) + " must be an array of objects");
        }
        return array.valueStream().toList();
    }

    /** Fills a region from the {@code data} of a layer or chunk. */
    void decode(JsonNode data, String compression, SourceGrid.Region region) {
        if (!(data instanceof POJONode spooled && spooled.getPojo() instanceof CellSpool.Span span)) {
            throw new TerraceException("the data is neither an array nor a text");
        }
        try {
            decoder.decodeBytes(requireNonNull(spool).read(span), span.wasBase64() ? compression : "", region);
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
    }

    @Override
    public void close() throws IOException {
        memory.release(treeBytes);
        if (spool != null) {
            spool.close();
        }
    }

    private JsonNode readRoot(JsonParser json) throws IOException {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw new TerraceException("it does not hold a JSON object");
        }
        JsonNode root = readValue(json, true, 1);
        if (json.nextToken() != null) {
            throw new TerraceException("more text follows the JSON object");
        }
        return root;
    }

    /**
     * Reads any value. {@code amongLayers} is true where a field named "data" holds a layer's cells, and is not a
     * user's property.
     */
    private JsonNode readValue(JsonParser json, boolean amongLayers, int depth) throws IOException {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        count(HEAP_BYTES_PER_VALUE
                + (json.hasToken(JsonToken.VALUE_STRING) ? (long) Character.BYTES * json.getTextLength() : 0));
        return switch (json.currentToken()) {
            case START_OBJECT -> readObject(json, amongLayers, depth);
            case START_ARRAY -> readArray(json, amongLayers, depth);
            case VALUE_NUMBER_INT ->
                json.getNumberType() == JsonParser.NumberType.INT
                        ? nodes.numberNode(json.getIntValue())
                        : nodes.numberNode(json.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> nodes.numberNode(json.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(json.getBooleanValue());
            case VALUE_STRING -> nodes.textNode(json.getText());
            default -> nodes.nullNode();
        };
    }

    private JsonNode readObject(JsonParser json, boolean amongLayers, int depth) throws IOException {
        DocumentReader.checkLimits(depth, ++elementCount);
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        count(HEAP_BYTES_PER_OBJECT);
        if (memory.hasRoom()) {
            lines.put(object, lineOf(json));
        }
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            JsonToken token = json.nextToken();
            if (amongLayers
                    && name.equals("data")
                    && (token == JsonToken.START_ARRAY || token == JsonToken.VALUE_STRING)) {
                spool = spool == null ? new CellSpool() : spool;
                object.putPOJO(name, spool.add(json));
            } else {
                boolean holdsLayers = amongLayers && (name.equals("layers") || name.equals("chunks"));
                // An array does not count as a level of nesting, since its XML form has no element of its own.
                JsonNode value = readValue(json, holdsLayers, token == JsonToken.START_ARRAY ? depth : depth + 1);
                if (memory.hasRoom()) {
                    object.set(name, value);
                }
            }
        }
        return object;
    }

    private JsonNode readArray(JsonParser json, boolean amongLayers, int depth) throws IOException {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            DocumentReader.checkLimits(depth, json.isExpectedStartObjectToken() ? elementCount : ++elementCount);
            JsonNode value = readValue(json, amongLayers, depth + 1);
            if (memory.hasRoom()) {
                array.add(value);
            }
        }
        return array;
    }

    private void count(long bytes) {
        treeBytes += bytes;
        memory.count(bytes);
    }

    private FileException malformed(JsonParser json, String cause) {
        return new FileException(file, lineOf(json), "it is not valid JSON: " + cause);
    }

    private static int lineOf(JsonParser json) {
        return json.currentLocation().getLineNr();
    }
}
