package dev.terrace.art.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads resources from the package of a given class. */
final class Resources {
    private Resources() {}

    static byte[] bytes(Class<?> beside, String name) {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> lines(Class<?> beside, String name) {
        return List.of(new String(bytes(beside, name), UTF_8).split("\\r?\\n"));
    }
}
