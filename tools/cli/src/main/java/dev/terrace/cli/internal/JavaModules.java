package dev.terrace.cli.internal;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Explains a failure in a Java runtime that was trimmed, as by {@code jlink}, of a module that a command needs. */
final class JavaModules {
    private static final Map<String, String> BY_PACKAGE = Map.ofEntries(
            Map.entry("com/sun/net/httpserver/", "jdk.httpserver"),
            Map.entry("java/awt/", "java.desktop"),
            Map.entry("javax/imageio/", "java.desktop"),
            Map.entry("javax/sound/", "java.desktop"),
            Map.entry("java/lang/management/", "java.management"),
            Map.entry("javax/management/", "java.management"),
            Map.entry("java/sql/", "java.sql"),
            Map.entry("java/util/logging/", "java.logging"),
            Map.entry("javax/naming/", "java.naming"),
            Map.entry("javax/xml/", "java.xml"),
            Map.entry("sun/misc/", "jdk.unsupported"));

    private JavaModules() {}

    /** The module that the missing class belongs to, or null if it is not one of Java's own. */
    static @Nullable String missingIn(NoClassDefFoundError error) {
        return BY_PACKAGE.entrySet().stream()
                .filter(entry -> String.valueOf(error.getMessage()).contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }
}
