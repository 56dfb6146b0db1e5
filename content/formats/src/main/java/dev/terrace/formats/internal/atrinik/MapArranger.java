package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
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
 * Positions the maps of a folder, by the coordinates in their names and by their tile links. Connected maps form a
 * group. The group with the largest family of names keeps its coordinates, and the other groups are put to its right.
 */
final class MapArranger {
    private record Link(LinkDirection side, AtrinikMap other) {}

    /** The gap between two groups, which is wide enough that one cannot be seen from the other. */
    private static final int GAP_CELLS = 48;

    private final AtrinikFolder folder;
    private final Map<AtrinikMap, List<Link>> links = new HashMap<>();
    private final Map<Path, List<AtrinikMap>> families = new HashMap<>();
    private final Map<AtrinikMap, PlacedMap> placedMaps = new LinkedHashMap<>();

    MapArranger(AtrinikFolder folder, ReportNotes warnings, ReportNotes omitted) {
        this.folder = folder;
        for (AtrinikMap map : folder.maps()) {
            AtrinikMap.Named named = map.named();
            if (named != null) {
                families.computeIfAbsent(named.family(), unused -> new ArrayList<>())
                        .add(map);
            }
            findLinks(map, omitted);
        }
        int nextX = 0;
        for (AtrinikMap first : folder.maps().stream()
                .sorted(Comparator.comparingInt(map -> -familyOf(map).size()))
                .toList()) {
            if (!placedMaps.containsKey(first)) {
                if (!placedMaps.isEmpty()) {
                    warnings.add("maps with no tile link to the others lie apart, to the right", first.name());
                }
                nextX = placeGroup(first, nextX);
            }
        }
        placedMaps
                .values()
                .forEach(placed -> linksOf(placed.map()).stream()
                        .filter(link ->
                                !placed.beside(link.side(), link.other()).equals(placedMaps.get(link.other())))
                        .forEach(link -> omitted.add(
                                "tile links that do not fit on one grid, of maps",
                                placed.map().name())));
    }

    Collection<PlacedMap> placedMaps() {
        return placedMaps.values();
    }

    /** The placed map that a path in {@code from} refers to, or null if there is none. */
    @Nullable
    PlacedMap follow(PlacedMap from, String path) {
        return placedMaps.get(folder.follow(from.map(), path));
    }

    /**
     * The map that the tile link on one side leads to, or with no link the map that lies on that side. Null if there is
     * none.
     */
    @Nullable
    PlacedMap neighbour(PlacedMap from, LinkDirection side) {
        String link = from.map().link(side);
        return link.isEmpty()
                ? placedMaps().stream()
                        .filter(placed -> placed.equals(from.beside(side, placed.map())))
                        .findAny()
                        .orElse(null)
                : follow(from, link);
    }

    private void findLinks(AtrinikMap map, ReportNotes omitted) {
        for (LinkDirection side : LinkDirection.values()) {
            AtrinikMap other = map.link(side).isEmpty() ? null : folder.follow(map, map.link(side));
            if (other != null) {
                linksOf(map).add(new Link(side, other));
                linksOf(other).add(new Link(side.opposite(), map));
            } else if (!map.link(side).isEmpty()) {
                omitted.add("tile links to maps that are not in the source", SourceNames.quote(map.link(side)));
            }
        }
    }

    /** Places a map and all that are connected to it, and returns the x at which the next group may start. */
    private int placeGroup(AtrinikMap first, int leftX) {
        Map<AtrinikMap, PlacedMap> group = new LinkedHashMap<>();
        Deque<PlacedMap> open = new ArrayDeque<>(List.of(byName(first)));
        while (!open.isEmpty()) {
            PlacedMap next = open.remove();
            if (fits(next, group)) {
                for (PlacedMap placed : withFamily(next)) {
                    if (fits(placed, group)) {
                        group.put(placed.map(), placed);
                        linksOf(placed.map()).forEach(link -> open.add(placed.beside(link.side(), link.other())));
                    }
                }
            }
        }
        int shift = placedMaps.isEmpty()
                ? 0
                : leftX - group.values().stream().mapToInt(PlacedMap::x).min().orElseThrow();
        int nextX = Integer.MIN_VALUE;
        for (PlacedMap placed : group.values()) {
            if (Math.abs(placed.z()) > WorldLimits.MAX_LEVEL
                    || Math.max(Math.abs((long) placed.x() + shift), Math.abs(placed.y()))
                            > WorldLimits.MAX_COORDINATE_CELLS / 2) {
                throw new FileException(placed.map().file(), "the map lies beyond the edge of any world");
            }
            placedMaps.put(placed.map(), new PlacedMap(placed.map(), placed.x() + shift, placed.y(), placed.z()));
            nextX = Math.max(nextX, placed.x() + shift + placed.map().widthCells() + GAP_CELLS);
        }
        return nextX;
    }

    private boolean fits(PlacedMap placed, Map<AtrinikMap, PlacedMap> group) {
        return !placedMaps.containsKey(placed.map())
                && !group.containsKey(placed.map())
                && group.values().stream().noneMatch(placed::overlaps);
    }

    /** A placed map, followed by the other maps of its family at the positions that their names imply. */
    private List<PlacedMap> withFamily(PlacedMap placed) {
        PlacedMap own = byName(placed.map());
        Stream<PlacedMap> others = familyOf(placed.map()).stream()
                .map(MapArranger::byName)
                .map(other -> new PlacedMap(
                        other.map(),
                        other.x() - own.x() + placed.x(),
                        other.y() - own.y() + placed.y(),
                        other.z() - own.z() + placed.z()));
        return Stream.concat(Stream.of(placed), others).toList();
    }

    private static PlacedMap byName(AtrinikMap map) {
        AtrinikMap.Named named = map.named();
        return named == null
                ? new PlacedMap(map, 0, 0, 0)
                : new PlacedMap(map, named.x() * map.widthCells(), named.y() * map.heightCells(), named.z());
    }

    private List<AtrinikMap> familyOf(AtrinikMap map) {
        AtrinikMap.Named named = map.named();
        return named == null ? List.of() : families.getOrDefault(named.family(), List.of());
    }

    private List<Link> linksOf(AtrinikMap map) {
        return links.computeIfAbsent(map, unused -> new ArrayList<>());
    }
}
