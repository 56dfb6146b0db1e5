package dev.terrace.cli.internal;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Explains a failure in a Java runtime that was trimmed, as by {@code jlink}, of a module that a command needs. */
final class JavaModules {
    private static final Map<String, String> BY_PACKAGE = Map.of(
            "com/sun/net/httpserver/", "jdk.httpserver",
            "java/awt/", "java.desktop",
            "javax/imageio/", "java.desktop",
            "java/lang/management/", "java.management",
            "javax/management/", "java.management",
            "java/sql/", "java.sql",
            "java/util/logging/", "java.logging",
            "javax/naming/", "java.naming",
            "javax/xml/", "java.xml",
            "sun/misc/", "jdk.unsupported");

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
