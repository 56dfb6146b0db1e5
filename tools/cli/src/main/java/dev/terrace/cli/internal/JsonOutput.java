package dev.terrace.cli.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/** What a command prints for {@code --json}. */
final class JsonOutput {
    private JsonOutput() {}

    static void print(JsonNode value, PrintWriter out) {
        // Escaped, names come through a terminal of any encoding.
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        // The tree is copied token by token, since a mapper is slow to start.
        try (JsonParser tree = value.traverse();
                JsonGenerator json = factory.createGenerator(out)) {
            tree.nextToken();
            json.copyCurrentStructure(tree);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.println();
    }
}
