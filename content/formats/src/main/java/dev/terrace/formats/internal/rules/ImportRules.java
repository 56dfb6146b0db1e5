package dev.terrace.formats.internal.rules;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.terrace.formats.internal.rules.ImportRule.Meaning;
import dev.terrace.formats.internal.rules.ImportRule.Subject;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.JsonErrors;
import dev.terrace.formats.internal.source.ProjectFolder;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The content of a rules file.
 */
public record ImportRules(List<ImportRule> rules) {
    public static final String FILE_NAME = "terrace-import.toml";
    public static final ImportRules NONE = new ImportRules(List.of());

    public ImportRules {
        rules = List.copyOf(rules);
    }

    /**
     * The place of a source's rules file: the nearest that exists in the source's folder or in those around it, up to
     * its project folder. If there is none, it is the place beside the source.
     */
    public static Path fileFor(Path source) {
        Path beside = Files.isDirectory(source) ? source.resolve(FILE_NAME) : source.resolveSibling(FILE_NAME);
        if (Files.exists(beside)) {
            return beside;
        }
        try {
            return ProjectFolder.upFrom(source).stream()
                    .map(folder -> folder.resolve(FILE_NAME))
                    .filter(Files::exists)
                    .findFirst()
                    .orElse(beside);
        } catch (IOException e) {
            throw FileException.of(source, e);
        }
    }

    /** Reads a rules file. One that does not exist holds no rules. */
    public static ImportRules read(Path file) {
        return Files.exists(file) ? parse(file, TextFiles.read(file, FormatLimits.MAX_RULES_FILE_BYTES)) : NONE;
    }

    /** Parses the text of a rules file, which errors then name. A key that means nothing is refused. */
    private static ImportRules parse(Path file, String text) {
        List<ImportRule> rules = new ArrayList<>();
        for (Map.Entry<String, JsonNode> table : tree(file, text).properties()) {
            Meaning meaning = constant(file, List.of(Meaning.values()), "", table.getKey());
            if (!table.getValue().isObject()) {
                throw new FileException(
                        file,
                        table.getKey() + " must be a table: write [" + table.getKey()
                                + "], and under it a line such as layers = [\"name\"]");
            }
            for (Map.Entry<String, JsonNode> line : table.getValue().properties()) {
                Subject subject = constant(file, subjectsOf(meaning), " of [" + table.getKey() + "]", line.getKey());
                patterns(file, table.getKey() + "." + line.getKey(), line.getValue())
                        .forEach(pattern -> rules.add(checked(file, new ImportRule(meaning, subject, pattern))));
            }
        }
        if (rules.size() > FormatLimits.MAX_RULES) {
            throw new FileException(file, "it lists more names than the limit of " + FormatLimits.MAX_RULES);
        }
        return new ImportRules(rules);
    }

    private static List<Subject> subjectsOf(Meaning meaning) {
        return Stream.of(Subject.values())
                .filter(subject -> subject != Subject.TARGETS || meaning == Meaning.PORTAL)
                .toList();
    }

    private static ImportRule checked(Path file, ImportRule rule) {
        try {
            if (rule.subject() == Subject.TARGETS) {
                TargetPattern.check(rule.pattern());
            }
            return rule;
        } catch (TerraceException e) {
            throw new FileException(file, rule.describe() + ": " + e.getMessage());
        }
    }

    private static JsonNode tree(Path file, String text) {
        try {
            return new TomlMapper().readTree(text);
        } catch (JacksonException e) {
            String cause = "it is not valid TOML: " + JsonErrors.causeOf(e);
            throw e.getLocation() == null
                    ? new FileException(file, cause)
                    : new FileException(file, e.getLocation().getLineNr(), cause);
        }
    }

    private static <E extends Enum<E>> E constant(Path file, List<E> keys, String where, String key) {
        List<String> known = keys.stream().map(ImportRule::keyOf).toList();
        if (!known.contains(key)) {
            throw new FileException(
                    file, SourceNames.quote(key) + " is not a key" + where + "; they are " + String.join(", ", known));
        }
        return keys.get(known.indexOf(key));
    }

    /** The names of one line, which may be a list or a single name. */
    private static List<String> patterns(Path file, String key, JsonNode value) {
        List<JsonNode> names = value.isArray() ? value.valueStream().toList() : List.of(value);
        if (!names.stream()
                .allMatch(name -> name.isTextual() && !name.textValue().isBlank())) {
            throw new FileException(file, key + " must be a list of names in quotes, none of them empty");
        }
        return names.stream().map(JsonNode::textValue).toList();
    }
}
