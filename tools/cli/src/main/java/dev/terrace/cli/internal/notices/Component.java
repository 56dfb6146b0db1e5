package dev.terrace.cli.internal.notices;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.TextFiles;
import java.util.List;
import java.util.regex.Pattern;

/** One entry of {@code components.toml}, which explains the fields. An absent text is empty. */
record Component(
        String name, String jars, String version, String files, List<String> licences, String notice, String source) {
    static List<Component> all() {
        try {
            return new TomlMapper()
                    .readTree(TextFiles.resource(Component.class, "components.toml"))
                    .propertyStream()
                    .map(entry -> of(entry.getKey(), entry.getValue()))
                    .toList();
        } catch (JacksonException e) {
            throw new TerraceException("components.toml: " + e.getMessage(), e);
        }
    }

    boolean isIn(ShippedJar jar) {
        return jar.name()
                .matches("(" + jars + ")-" + (version.isEmpty() ? "\\d" : Pattern.quote(version) + "[.-]") + ".*");
    }

    private static Component of(String name, JsonNode table) {
        return new Component(
                name,
                table.required("jars").asText(),
                table.path("version").asText(),
                table.path("files").asText(),
                table.path("licences").valueStream().map(JsonNode::asText).toList(),
                table.path("notice").asText(),
                table.required("source").asText());
    }
}
