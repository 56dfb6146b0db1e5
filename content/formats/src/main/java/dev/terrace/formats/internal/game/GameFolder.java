package dev.terrace.formats.internal.game;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.terrace.formats.internal.job.PlannedMap;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.JsonErrors;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.TiledFileKind;
import dev.terrace.formats.internal.tiled.document.TiledFiles;
import dev.terrace.world.internal.TextFiles;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds the maps in a game's folder, or in the folders of a Tiled project. */
public final class GameFolder {
    /** The most that a character of JSON takes as a tree. */
    private static final int HEAP_BYTES_PER_JSON_CHAR = 48;

    private final Path source;
    private final Consumer<Path> reads;
    private final ReportNotes warnings;

    /** {@code reads} is told of each folder and each file that could hold a map. */
    public GameFolder(Path source, Consumer<Path> reads, ReportNotes warnings) {
        this.source = source;
        this.reads = reads;
        this.warnings = warnings;
    }

    public static boolean isProject(Path source) {
        return SourceFiles.extension(source).equals("tiled-project") && Files.isRegularFile(source);
    }

    /** The files that have the extension of a map, in the order of their paths. */
    public List<Path> candidates() {
        Set<Path> files = new TreeSet<>();
        Deque<Path> folders = new ArrayDeque<>(isProject(source) ? foldersOfProject() : List.of(source));
        for (int seen = 0; !folders.isEmpty(); ) {
            reads.accept(folders.element());
            for (Path entry : SourceFiles.list(folders.remove())) {
                if (++seen > FormatLimits.MAX_FOLDER_ENTRIES) {
                    throw new FileException(
                            source, "it holds more than the limit of " + FormatLimits.MAX_FOLDER_ENTRIES + " files");
                }
                if (SourceFiles.name(entry).startsWith(".")) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) && mayHoldMaps(entry)) {
                    folders.add(entry);
                } else if (hasMapExtension(entry) && Files.isRegularFile(entry)) {
                    files.add(entry);
                }
            }
        }
        return List.copyOf(files);
    }

    /**
     * The maps among the candidates. A damaged one is among them, so that it is refused and not taken for removed.
     *
     * @param wasMap whether an earlier import made a map of a file
     */
    public List<PlannedMap> maps(Predicate<Path> wasMap) {
        List<PlannedMap> maps = new ArrayList<>();
        for (Path file : candidates()) {
            reads.accept(file);
            TiledFileKind kind = TiledFiles.isMap(SourceFiles.name(file)) ? TiledFileKind.of(file) : TiledFileKind.MAP;
            if (kind == TiledFileKind.MAP || (kind == TiledFileKind.UNREADABLE && wasMap.test(file))) {
                maps.add(PlannedMap.ofFile(file, null));
            } else if (kind == TiledFileKind.UNREADABLE) {
                warnings.add("files that are not valid JSON or XML are taken for no maps", SourceFiles.name(file));
            } else if (kind == TiledFileKind.AUTOMAPPING_RULES) {
                warnings.add("automapping rules are no maps of the game, and are left out", SourceFiles.name(file));
            }
        }
        return maps;
    }

    private List<Path> foldersOfProject() {
        String text = TextFiles.read(source, FormatLimits.MAX_TEXT_CHARS);
        new ImportMemory().checkRoom(source, (long) HEAP_BYTES_PER_JSON_CHAR * text.length());
        JsonNode listed;
        try {
            listed = new JsonMapper().readTree(text).path("folders");
        } catch (JacksonException e) {
            throw new FileException(source, "it is not valid JSON: " + JsonErrors.causeOf(e));
        }
        List<Path> folders = new ArrayList<>();
        for (String path : listed.isEmpty()
                ? List.of(".")
                : listed.valueStream().map(JsonNode::asText).toList()) {
            Path folder = SourceFiles.placeOf(source.toAbsolutePath(), path).normalize();
            if (Files.isDirectory(folder)) {
                folders.add(folder);
            } else {
                reads.accept(folder);
                warnings.add("folders of the project are missing", SourceNames.quote(path));
            }
        }
        return folders;
    }

    /** A world is often kept in its game's folder, and its files change all the time while it is served. */
    private static boolean mayHoldMaps(Path folder) {
        return !SourceFiles.name(folder).equals("node_modules") && !Files.exists(folder.resolve("world.db"));
    }

    private static boolean hasMapExtension(Path file) {
        String name = SourceFiles.name(file);
        return TiledFiles.isMap(name)
                || (List.of("ldtk", "level").contains(SourceFiles.extension(file)) && !name.endsWith(".backup.ldtk"));
    }
}
