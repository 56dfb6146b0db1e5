package dev.terrace.formats.internal.game;

import dev.terrace.formats.internal.convention.MarkerObjects;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.edit.WorldSink;
import dev.terrace.world.internal.object.PortalSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Points the portals of a game's maps at the maps and entries that their authors named. */
final class PortalJoiner {
    private final Path root;
    private final WorldSink sink;
    private final MapGraph graph;
    private final ReportNotes deadPortals;
    private final Map<String, List<StoredGameMap>> byTitle;

    PortalJoiner(List<StoredGameMap> maps, Path root, WorldSink sink, MapGraph graph, ReportNotes deadPortals) {
        this.root = root;
        this.sink = sink;
        this.graph = graph;
        this.deadPortals = deadPortals;
        byTitle = maps.stream()
                .collect(
                        Collectors.groupingBy(map -> SourceNames.fold(map.plan().title())));
    }

    /** Returns how many of a map's portals now lead to another map. */
    int join(StoredGameMap from) {
        int joined = 0;
        for (MapObject object : from.portals()) {
            Role.Portal portal = (Role.Portal) object.role();
            if (portal.map() == null) {
                continue;
            }
            String file = object.properties().get(PortalSource.FILE) instanceof Property.Text text
                    ? text.value()
                    : portal.map();
            StoredGameMap to = find(from, file);
            if (to == null) {
                deadPortals.add("their maps are not in the game", SourceNames.quote(file));
            } else {
                sink.putObject(from.name(), leadingTo(to, from, object, portal));
                graph.link(from.name(), to.name());
                joined++;
            }
        }
        return joined;
    }

    private MapObject leadingTo(StoredGameMap to, StoredGameMap from, MapObject object, Role.Portal portal) {
        Map<String, Property> properties = new HashMap<>(object.properties());
        properties.remove(PortalSource.FILE);
        CellPos cell = portal.target();
        if (properties.remove(PortalSource.ENTRY) instanceof Property.Text entry) {
            CellPos found = to.entry(entry.value());
            if (found == null) {
                deadPortals.add(
                        "their entries are missing, so they lead to where players start on those maps",
                        SourceNames.quote(to.name() + "#" + entry.value()) + " from " + from.name());
            }
            cell = Objects.requireNonNullElse(found, to.spawn());
        } else if (!to.ground().isFree(cell)) {
            cell = insteadOf(cell, to, MarkerObjects.label(object) + " in " + from.name());
        }
        return object.withProperties(properties)
                .withRole(new Role.Portal(to.name().equals(from.name()) ? null : to.name(), cell));
    }

    /** What the author may have meant by a target at which nobody can stand. */
    private CellPos insteadOf(CellPos cell, StoredGameMap to, String portal) {
        CellPos fromPixels =
                new CellPos(cell.x() / to.cell().widthPx(), cell.y() / to.cell().heightPx(), cell.z());
        if (to.bounds() != null
                && !to.bounds().contains(cell.x(), cell.y())
                && to.ground().isFree(fromPixels)) {
            return fromPixels;
        }
        if (cell.equals(CellPos.ORIGIN)) {
            deadPortals.add(
                    "their targets are a blocked 0, 0, so they lead to where players start on those maps", portal);
            return to.spawn();
        }
        deadPortals.add("no player can stand at their targets", portal);
        return cell;
    }

    /**
     * The map that a file's name stands for. Games leave out folders and extensions, or name the export of a map, so the
     * title alone must match. Among several with that title, the path decides, and then which is nearest.
     */
    private @Nullable StoredGameMap find(StoredGameMap from, String written) {
        String path = SourceNames.fold(written.strip().replace('\\', '/'));
        String last = SourceFiles.lastPart(path);
        List<StoredGameMap> namesakes =
                byTitle.getOrDefault(last, byTitle.getOrDefault(SourceFiles.stem(last), List.of()));
        List<String> own = stepsOf(from.plan().file());
        List<String> folder =
                List.of(path.substring(0, path.length() - last.length()).split("/", FormatLimits.MAX_NAME_PARTS));
        List<String> fromMap = resolve(own, folder);
        List<String> fromRoot = resolve(stepsOf(root.resolve("map")), folder);
        return namesakes.stream()
                .max(Comparator.<StoredGameMap, Boolean>comparing(
                                map -> stepsOf(map.plan().file()).equals(fromMap))
                        .thenComparing(map -> stepsOf(map.plan().file()).equals(fromRoot))
                        .thenComparing(map -> SourceNames.fold(
                                        SourceFiles.name(map.plan().file()))
                                .equals(last))
                        .thenComparing(map -> commonSteps(stepsOf(map.plan().file()), own))
                        .thenComparing(map -> SourceFiles.extension(map.plan().file())
                                .equals(SourceFiles.extension(from.plan().file()))))
                .orElse(null);
    }

    /** The names of the folders around a file, the outermost first. */
    private static List<String> stepsOf(Path file) {
        List<String> steps = new ArrayList<>();
        file.toAbsolutePath().normalize().forEach(step -> steps.add(SourceNames.fold(step.toString())));
        return steps.subList(0, steps.size() - 1);
    }

    private static List<String> resolve(List<String> folder, List<String> relative) {
        Deque<String> steps = new ArrayDeque<>(folder);
        for (String step : relative) {
            if (step.equals("..")) {
                steps.pollLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return List.copyOf(steps);
    }

    private static int commonSteps(List<String> one, List<String> other) {
        int count = 0;
        while (count < Math.min(one.size(), other.size()) && one.get(count).equals(other.get(count))) {
            count++;
        }
        return count;
    }
}
