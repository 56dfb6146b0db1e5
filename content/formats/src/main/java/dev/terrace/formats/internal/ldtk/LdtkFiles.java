package dev.terrace.formats.internal.ldtk;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FileFinder;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.JsonErrors;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a project and its level files. Layers are most of a project, so only one level's are held at a time. */
final class LdtkFiles {
    private static final String LAYERS = "layerInstances";

    private static final TokenFilter WITHOUT_LAYERS = new TokenFilter() {
        @Override
        public @Nullable TokenFilter includeProperty(String name) {
            return name.equals(LAYERS) ? null : this;
        }

        @Override
        public boolean includeEmptyArray(boolean contentsFiltered) {
            return true;
        }

        @Override
        public boolean includeEmptyObject(boolean contentsFiltered) {
            return true;
        }
    };

    @FunctionalInterface
    private interface Reading<T> {
        T from(JsonParser parser) throws IOException;
    }

    private final JsonMapper mapper = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(FormatLimits.MAX_NESTING)
                    .maxStringLength(FormatLimits.MAX_TEXT_CHARS)
                    .build())
            .build());

    private final Consumer<Path> reads;
    private final ImportMemory memory;
    private final FileFinder finder = new FileFinder();

    /** {@code reads} is told of each file before it is read. */
    LdtkFiles(ImportMemory memory, Consumer<Path> reads) {
        this.memory = memory;
        this.reads = reads;
    }

    /** Reads a project without the layers of its levels. */
    LdtkNode outline(Path project) {
        return read(
                project,
                parser -> root(
                        project,
                        new CountingParser(
                                new FilteringParserDelegate(
                                        parser, WITHOUT_LAYERS, TokenFilter.Inclusion.INCLUDE_ALL_AND_PATH, true),
                                project,
                                memory)));
    }

    /**
     * Passes each list of layers that is embedded in the project file to the consumer, with the {@link LdtkNode#place}
     * of its level.
     */
    void forEachEmbedded(Path project, BiConsumer<String, LdtkNode> consumer) {
        read(project, parser -> {
            while (parser.nextToken() != null) {
                if (parser.hasToken(JsonToken.START_ARRAY) && LAYERS.equals(parser.currentName())) {
                    JsonPointer place = parser.getParsingContext().getParent().pathAsPointer();
                    CountingParser layers = new CountingParser(parser, project, memory);
                    consumer.accept(
                            place.head().toString(),
                            new LdtkNode(project, null, place.toString(), mapper.readTree(layers)));
                    layers.release();
                }
            }
            return project;
        });
    }

    /** Passes the layers of a level that is saved in a file of its own to the consumer. */
    void withExternalLayers(LdtkNode path, Consumer<LdtkNode> consumer) {
        Path file = finder.find(path.file(), path.text());
        if (file == null) {
            throw path.fault("the level file " + SourceNames.quote(path.text()) + " is missing");
        }
        read(file, parser -> {
            CountingParser level = new CountingParser(parser, file, memory);
            LdtkNode layers = root(file, level).get(LAYERS);
            if (!layers.isPresent()) {
                throw new FileException(file, "it is not an LDtk level: it has no " + LAYERS);
            }
            consumer.accept(layers);
            level.release();
            return file;
        });
    }

    private LdtkNode root(Path file, JsonParser parser) throws IOException {
        JsonNode json = mapper.readTree(parser);
        if (json == null || !json.isObject()) {
            throw new FileException(file, "it is not an LDtk file: it holds no JSON object");
        }
        return new LdtkNode(file, null, "", json);
    }

    private <T> T read(Path file, Reading<T> reading) {
        reads.accept(file);
        try {
            SourceFiles.checkSize(file, FormatLimits.MAX_LDTK_FILE_BYTES);
            try (InputStream in = Files.newInputStream(file);
                    JsonParser parser = mapper.createParser(in)) {
                try {
                    return reading.from(parser);
                } catch (JacksonException e) {
                    throw new FileException(file, parser.currentLocation().getLineNr(), JsonErrors.refusalOf(e));
                }
            }
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
    }
}
