package dev.terrace.cli.internal.notices;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Writes the notices for the jars on its own class path, and fails if anything in them is not accounted for. */
public final class ThirdPartyNotices {
    private static final String INTRODUCTION = """
            Third-party notices

            Terrace itself is under the MIT licence, in the file LICENSE. Its lib folder also holds the work of others, each
            part under its own terms. Their jars are unchanged, and you may replace any of them with your own build.
            The parts are listed first, and the texts of their licences and notices follow.
            """;
    /** The page's jar is not among them, as libraries are compiled into it. */
    private static final String OWN_JARS = "terrace-(?!web-).*";

    private static final String RULE = "=".repeat(100);

    private ThirdPartyNotices() {}

    /** The one argument is the file to write. */
    public static void main(String[] args) throws IOException {
        List<Path> jars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> Files.isRegularFile(entry)
                        && !entry.getFileName().toString().matches(OWN_JARS))
                .toList();
        Files.writeString(Path.of(args[0]), of(jars));
    }

    /** Throws a {@link TerraceException} that names all that {@code components.toml} lacks. */
    static String of(List<Path> files) {
        List<Component> components = Component.all();
        List<ShippedJar> jars = files.stream()
                .map(ShippedJar::read)
                .sorted(Comparator.comparing(ShippedJar::name))
                .toList();
        List<String> unknown =
                jars.stream().flatMap(jar -> unknownIn(jar, components)).toList();
        if (!unknown.isEmpty()) {
            throw new TerraceException("components.toml must give the licence of " + String.join(", ", unknown));
        }

        StringBuilder notices = new StringBuilder(INTRODUCTION);
        Set<String> licences = new TreeSet<>();
        for (Component component : components) {
            List<ShippedJar> own = jars.stream().filter(component::isIn).toList();
            if (!own.isEmpty()) {
                notices.append(section(component.name(), describe(component, own)));
                licences.addAll(component.licences());
            }
        }
        licences.forEach(name -> notices.append(section(name, TextFiles.resource(Component.class, name + ".txt"))));
        placesByText(jars).forEach((text, places) -> notices.append(section(String.join("\n", places), text)));
        return notices.toString();
    }

    private static Stream<String> unknownIn(ShippedJar jar, List<Component> components) {
        List<Component> own = components.stream().filter(each -> each.isIn(jar)).toList();
        if (own.isEmpty()) {
            return Stream.of(jar.name());
        }
        return jar.embedded().stream()
                .filter(file -> own.stream().noneMatch(each -> file.matches(each.files())))
                .map(file -> file + " in " + jar.name());
    }

    private static String describe(Component component, List<ShippedJar> jars) {
        List<String> lines = new ArrayList<>();
        jars.forEach(jar -> lines.add("In: " + jar.name()));
        component.licences().forEach(name -> lines.add("Licence: " + name));
        if (jars.stream().anyMatch(jar -> !jar.legalTexts().isEmpty())) {
            lines.add("Licence: see the files from these jars, below");
        } else if (component.licences().isEmpty() && component.notice().isEmpty()) {
            throw new TerraceException(
                    "components.toml must give the licence of " + component.name() + ", whose jars carry none");
        }
        lines.add("Source: " + component.source());
        lines.add(component.notice());
        return String.join("\n", lines);
    }

    /** Many jars carry the same text, which is then given once. */
    private static Map<String, List<String>> placesByText(List<ShippedJar> jars) {
        Map<String, List<String>> places = new LinkedHashMap<>();
        for (ShippedJar jar : jars) {
            jar.legalTexts()
                    .forEach((path, text) -> places.computeIfAbsent(text, unused -> new ArrayList<>())
                            .add(jar.name() + ": " + path));
        }
        return places;
    }

    private static String section(String title, String body) {
        return "\n" + RULE + "\n" + title + "\n\n" + body.stripTrailing() + "\n";
    }
}
