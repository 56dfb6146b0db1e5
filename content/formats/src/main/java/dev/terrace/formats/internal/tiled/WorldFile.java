package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.PlannedMap;
import dev.terrace.formats.internal.source.FileFinder;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.DocumentReader;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledFiles;
import dev.terrace.formats.internal.tiled.document.TiledProperties;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads the maps that a {@code .world} file lists or matches, and finds where each lies. */
public final class WorldFile {
    private record Member(Path file, int xPx, int yPx) {}

    private WorldFile() {}

    /** Reads all maps of a world. The level gets the grid with the largest cells, so that no map's floor has gaps. */
    static List<PositionedMap> read(DocumentReader documents, ImportJob job) {
        TiledElement world = documents.read(job.source(), "world");
        List<Member> members = membersOf(world, job::willRead, job.warnings());
        new PropertyBag(TiledProperties.of(world, job.omitted())).noteRest(job.omitted(), "world properties");
        List<PositionedMap> maps = new ArrayList<>();
        for (Member member : members) {
            maps.add(PositionedMap.of(documents.read(
                    member.file(), "map", share -> job.haveRead((maps.size() + share) / members.size()))));
        }
        PositionedMap main = Collections.max(
                maps,
                Comparator.comparingInt(map -> map.own().grid().cell().widthPx()
                        * map.own().grid().cell().heightPx()));
        List<PositionedMap> positionedMaps = new ArrayList<>();
        for (int i = 0; i < maps.size(); i++) {
            PositionedMap positioned = maps.get(i)
                    .within(main, members.get(i).xPx(), members.get(i).yPx());
            if (!positioned.hasLevelsGrid()) {
                job.warnings()
                        .add(
                                "the rules follow the cells of " + SourceNames.quote(main.name())
                                        + ", also in maps with another grid",
                                SourceNames.quote(positioned.name()));
            }
            positionedMaps.add(positioned);
        }
        return positionedMaps;
    }

    /** The maps of a world, each to become a map of its own. One that is listed twice lies in its first place. */
    public static List<PlannedMap> plan(Path file, Consumer<Path> reads, ReportNotes warnings) {
        Map<Path, PlannedMap> maps = new LinkedHashMap<>();
        try (CellStore cells = new CellStore()) {
            for (Member member : membersOf(
                    new DocumentReader(cells, new ImportMemory(), reads).read(file, "world"), reads, warnings)) {
                maps.putIfAbsent(
                        member.file(),
                        PlannedMap.ofFile(member.file(), new PlannedMap.Position(member.xPx(), member.yPx(), 0, 0, 0)));
            }
        }
        return List.copyOf(maps.values());
    }

    private static List<Member> membersOf(TiledElement world, Consumer<Path> reads, ReportNotes warnings) {
        if (world.child("pattern") != null) {
            reads.accept(world.file().toAbsolutePath().resolveSibling(""));
        }
        Set<Member> members = new LinkedHashSet<>();
        FileFinder finder = new FileFinder();
        for (TiledElement map : world.children("map")) {
            Path file = finder.find(world.file(), map.string("fileName"));
            if (file == null) {
                reads.accept(SourceFiles.placeOf(world.file(), map.string("fileName")));
                warnings.add(
                        "the world's maps are left out where their files are missing",
                        SourceNames.quote(map.string("fileName")));
            } else {
                members.add(new Member(file.normalize(), pixels(map, "x", 0), pixels(map, "y", 0)));
            }
        }
        List<Path> siblings = SourceFiles.list(world.file().resolveSibling("")).stream()
                .filter(file -> TiledFiles.isMap(SourceFiles.name(file)) && Files.isRegularFile(file))
                .toList();
        for (TiledElement pattern : world.children("pattern")) {
            List<Member> matched = pattern.withLocation(() -> matches(pattern, siblings));
            if (matched.isEmpty()) {
                warnings.add("patterns match no map", SourceNames.quote(pattern.string("regexp")));
            }
            members.addAll(matched);
        }
        TiledElement first = world.child("map");
        if (members.isEmpty() && first != null) {
            throw first.missing("fileName", "map");
        }
        if (members.isEmpty() || members.size() > FormatLimits.MAX_WORLD_MAPS) {
            throw world.fault("the world has " + members.size() + " maps, but must have from 1 to "
                    + FormatLimits.MAX_WORLD_MAPS);
        }
        return List.copyOf(members);
    }

    private static List<Member> matches(TiledElement pattern, List<Path> files) {
        Pattern regexp;
        try {
            regexp = Pattern.compile(pattern.string("regexp"));
        } catch (PatternSyntaxException e) {
            throw pattern.invalid("regexp", "a regular expression: " + e.getDescription());
        }
        if (regexp.matcher("").groupCount() != 2) {
            throw pattern.invalid("regexp", "a regular expression with two groups, for x and y");
        }
        List<Member> members = new ArrayList<>();
        for (Path file : files) {
            Matcher name = regexp.matcher(new MeteredName(SourceFiles.name(file)));
            if (name.find()) {
                members.add(
                        new Member(file.normalize(), position(pattern, name, 1, "X"), position(pattern, name, 2, "Y")));
            }
        }
        return members;
    }

    private static int position(TiledElement pattern, Matcher name, int group, String axis) {
        Integer index = PropertyValues.integer(
                new Property.Text(Objects.toString(name.group(group), "")), Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (index == null) {
            throw pattern.fault("the pattern finds no whole number for " + SourceNames.fold(axis) + " in "
                    + SourceNames.quote(name.group()));
        }
        long positionPx = (long) index * pixels(pattern, "multiplier" + axis, 1) + pixels(pattern, "offset" + axis, 0);
        return WorldLimits.checkRange(
                "the position of " + SourceNames.quote(name.group()), positionPx, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private static int pixels(TiledElement element, String name, int absent) {
        return element.integer(name, Integer.MIN_VALUE, Integer.MAX_VALUE, absent);
    }

    /**
     * A file name that counts how often its characters are read, so that a pattern which backtracks for ever is
     * stopped.
     */
    private static final class MeteredName implements CharSequence {
        private final String name;
        private int steps;

        MeteredName(String name) {
            this.name = name;
        }

        @Override
        public char charAt(int index) {
            if (++steps > FormatLimits.MAX_PATTERN_STEPS) {
                throw new TerraceException("the pattern takes more than the limit of " + FormatLimits.MAX_PATTERN_STEPS
                        + " steps on " + SourceNames.quote(name));
            }
            return name.charAt(index);
        }

        @Override
        public int length() {
            return name.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return name.substring(start, end);
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
