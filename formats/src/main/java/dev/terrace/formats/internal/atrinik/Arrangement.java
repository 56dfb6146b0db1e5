package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.FileFault;
import dev.terrace.formats.internal.source.Notes;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.world.WorldLimits;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each map its place, by the coordinates in its name and by its links. Maps that hang together make a group. The
 * largest named one keeps its coordinates, and each other group is put to the right.
 */
final class Arrangement {
    private record Link(Side side, MapFile other) {}

    /** Between two groups, so that one does not show from the other. */
    private static final int GAP_CELLS = 48;

    private final MapFolder folder;
    private final Map<MapFile, List<Link>> links = new HashMap<>();
    private final Map<Path, List<MapFile>> families = new HashMap<>();
    private final Map<MapFile, Plot> plots = new LinkedHashMap<>();

    Arrangement(MapFolder folder, Notes warnings, Notes omitted) {
        this.folder = folder;
        for (MapFile map : folder.maps()) {
            MapFile.Named named = map.named();
            if (named != null) {
                families.computeIfAbsent(named.family(), unused -> new ArrayList<>())
                        .add(map);
            }
            findLinks(map, omitted);
        }
        int nextX = 0;
        for (MapFile first : folder.maps().stream()
                .sorted(Comparator.comparingInt(map -> -familyOf(map).size()))
                .toList()) {
            if (!plots.containsKey(first)) {
                if (!plots.isEmpty()) {
                    warnings.add("maps with no tile link to the others lie apart, to the right", first.name());
                }
                nextX = placeGroup(first, nextX);
            }
        }
        plots.values()
                .forEach(plot -> linksOf(plot.map()).stream()
                        .filter(link -> !plot.beside(link.side(), link.other()).equals(plots.get(link.other())))
                        .forEach(link -> omitted.add(
                                "tile links that do not fit on one grid, of maps",
                                plot.map().name())));
    }

    Collection<Plot> plots() {
        return plots.values();
    }

    /** The plot of the map that another names, or null. */
    @Nullable
    Plot follow(Plot from, String path) {
        return plots.get(folder.follow(from.map(), path));
    }

    /** The plot that a map's link leads to, or else the one that lies there, or null. */
    @Nullable
    Plot neighbour(Plot from, Side side) {
        String link = from.map().link(side);
        return link.isEmpty()
                ? plots().stream()
                        .filter(plot -> plot.equals(from.beside(side, plot.map())))
                        .findAny()
                        .orElse(null)
                : follow(from, link);
    }

    private void findLinks(MapFile map, Notes omitted) {
        for (Side side : Side.values()) {
            MapFile other = map.link(side).isEmpty() ? null : folder.follow(map, map.link(side));
            if (other != null) {
                linksOf(map).add(new Link(side, other));
                linksOf(other).add(new Link(side.opposite(), map));
            } else if (!map.link(side).isEmpty()) {
                omitted.add("tile links to maps that are not in the source", Words.quote(map.link(side)));
            }
        }
    }

    /** Places all that hangs together with a map, and returns the x at which the next group may start. */
    private int placeGroup(MapFile first, int leftX) {
        Map<MapFile, Plot> group = new LinkedHashMap<>();
        Deque<Plot> open = new ArrayDeque<>(List.of(byName(first)));
        while (!open.isEmpty()) {
            Plot next = open.remove();
            if (fits(next, group)) {
                for (Plot plot : withFamily(next)) {
                    if (fits(plot, group)) {
                        group.put(plot.map(), plot);
                        linksOf(plot.map()).forEach(link -> open.add(plot.beside(link.side(), link.other())));
                    }
                }
            }
        }
        int shift = plots.isEmpty()
                ? 0
                : leftX - group.values().stream().mapToInt(Plot::x).min().orElseThrow();
        int nextX = Integer.MIN_VALUE;
        for (Plot plot : group.values()) {
            if (Math.abs(plot.z()) > WorldLimits.MAX_LEVEL
                    || Math.max(Math.abs((long) plot.x() + shift), Math.abs(plot.y()))
                            > WorldLimits.MAX_COORDINATE_CELLS / 2) {
                throw new FileFault(plot.map().file(), "the map lies beyond the edge of any world");
            }
            plots.put(plot.map(), new Plot(plot.map(), plot.x() + shift, plot.y(), plot.z()));
            nextX = Math.max(nextX, plot.x() + shift + plot.map().widthCells() + GAP_CELLS);
        }
        return nextX;
    }

    private boolean fits(Plot plot, Map<MapFile, Plot> group) {
        return !plots.containsKey(plot.map())
                && !group.containsKey(plot.map())
                && group.values().stream().noneMatch(plot::overlaps);
    }

    /** A plot, and those that the names of its family then call for. */
    private List<Plot> withFamily(Plot plot) {
        Plot own = byName(plot.map());
        Stream<Plot> others = familyOf(plot.map()).stream()
                .map(Arrangement::byName)
                .map(other -> new Plot(
                        other.map(),
                        other.x() - own.x() + plot.x(),
                        other.y() - own.y() + plot.y(),
                        other.z() - own.z() + plot.z()));
        return Stream.concat(Stream.of(plot), others).toList();
    }

    private static Plot byName(MapFile map) {
        MapFile.Named named = map.named();
        return named == null
                ? new Plot(map, 0, 0, 0)
                : new Plot(map, named.x() * map.widthCells(), named.y() * map.heightCells(), named.z());
    }

    private List<MapFile> familyOf(MapFile map) {
        MapFile.Named named = map.named();
        return named == null ? List.of() : families.getOrDefault(named.family(), List.of());
    }

    private List<Link> linksOf(MapFile map) {
        return links.computeIfAbsent(map, unused -> new ArrayList<>());
    }
}
