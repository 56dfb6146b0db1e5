package dev.terrace.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SmallHeapTest {
    @Test
    @Timeout(300)
    void whatIsTooLargeIsRefusedByItsLimitBeforeTheHeapRunsOut(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("log");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OversizedInputs.class.getName(),
                        folder.toString())
                .redirectError(log.toFile())
                .start();
        String printed = new String(child.getInputStream().readAllBytes(), UTF_8);

        String longTag = "a tag with its attributes, or a comment, is longer than the limit of 16777216 bytes";
        String manyElements = "there are more elements than the limit of 2000000";
        assertThat(printed.lines()
                        .map(line -> line.replaceAll(
                                "would pass the limit of \\d+ MiB in memory, which is (\\d+%) of Java's heap; .*",
                                "> $1")))
                .as(Files.readString(log))
                .containsExactly(
                        "attribute.tmx:1: " + longTag,
                        "comment.tmx:1: " + longTag,
                        "elements.tmx:1: " + manyElements,
                        "fewer.tmx: the import > 70%",
                        "text.tmj:1: a text is longer than the limit of 16777216 characters",
                        "elements.tmj:1: " + manyElements,
                        "fewer.tmj: the import > 70%",
                        "templates.tmx: the import > 70%",
                        "lists.ldtk: the import > 70%",
                        "line.level: the import > 70%",
                        "atrinik/hall: the import > 70%",
                        "sheet.png: the import > 70%",
                        "points.tmx:1: a polygon has more points than the limit of 131072",
                        "shapes.tmx: the import > 70%",
                        "shaped.tmx: the import > 70%",
                        "cells.tmx: the import > 70%",
                        "terrains.tmx: the import > 70%",
                        "wang.tmx:1: the wangid of <wangtile> is \"" + "1,".repeat(40)
                                + "...\", but must be eight whole numbers",
                        "classes/map.tmx:1: the number of defaults that classes add to the properties is 20000000, but must be from 0 to 65536",
                        "stand-in.ldtk: the import > 70%",
                        "tags.ldtk: the import > 70%",
                        "art/deep.png: its pixels > 40%",
                        "sounds/4.ogg: with it, art and sounds > 25%",
                        "files/scripts: its files > 10%",
                        "files/world.toml: Document nesting depth (1001) exceeds the maximum allowed (1000)",
                        "rules/terrace-import.toml: it is not valid TOML: Document nesting depth (1001) exceeds the maximum allowed (1000)",
                        "world: its server plays on without the change, as the old and new maps together > 70%",
                        "online: true, walls: 1",
                        "accepted",
                        "online: true, walls: 0");
    }
}
