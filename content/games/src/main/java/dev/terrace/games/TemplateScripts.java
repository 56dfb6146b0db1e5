package dev.terrace.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Lua files of the templates, which lie among this module's resources. */
public enum TemplateScripts {
    MEADOW("main.lua"),
    ARENA("gates.lua hill.lua"),
    DEMO("gate.lua health.lua shrines.lua tour.lua townsfolk.lua");

    private final String names;

    TemplateScripts(String names) {
        this.names = names;
    }

    /** The text of each, by its path in a world folder. */
    public Map<String, String> files() {
        return Stream.of(names.split(" ")).collect(Collectors.toMap(name -> "scripts/" + name, this::read));
    }

    private String read(String file) {
        String resource = name().toLowerCase(Locale.ROOT) + "/" + file;
        try (InputStream in = requireNonNull(TemplateScripts.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
