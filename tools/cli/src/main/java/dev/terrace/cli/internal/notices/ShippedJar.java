package dev.terrace.cli.internal.notices;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * What a jar holds that bears on its notices.
 *
 * @param embedded the names of its native libraries and fonts, which often have other authors than its POM names
 * @param legalTexts its own licence and notice files, by their paths in it
 */
record ShippedJar(String name, Set<String> embedded, Map<String, String> legalTexts) {
    private static final Pattern EMBEDDED = Pattern.compile(".*\\.(so(\\.\\d+)*|dll|dylib|jnilib|exe|ttf|otf|fnt)");
    private static final Pattern LEGAL = Pattern.compile("(?i)(?!.*\\.class$).*(licen[cs]e|notice|copying).*");

    static ShippedJar read(Path file) {
        Set<String> embedded = new TreeSet<>();
        Map<String, String> legalTexts = new TreeMap<>();
        try (ZipFile jar = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName().substring(entry.getName().lastIndexOf('/') + 1);
                if (EMBEDDED.matcher(name).matches()) {
                    embedded.add(name);
                } else if (LEGAL.matcher(name).matches()) {
                    String text = new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
                    legalTexts.put(entry.getName(), text.replace("\r\n", "\n"));
                }
            }
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
        return new ShippedJar(file.getFileName().toString(), embedded, legalTexts);
    }
}
