package dev.terrace.cli.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.terrace.formats.LevelSummary;
import dev.terrace.formats.internal.convention.MarkerObjects;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "info", description = "Show what a world holds.")
final class InfoCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Mixin
    ClusterOption cluster;

    @Option(names = "--json", description = "Print one JSON value.")
    boolean json;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        try (WorldHome home = cluster.homeOf(world);
                WorldStore store = home.openToRead()) {
            List<MapSource> maps = store.mapNames().stream().map(store::map).toList();
            if (json) {
                ObjectNode root = JsonNodeFactory.instance.objectNode();
                ArrayNode list = root.putArray("maps");
                maps.forEach(map -> describe(map, list.addObject()));
                ArrayNode tilesets = root.putArray("tilesets");
                store.tilesets()
                        .forEach(tileset -> tilesets.addObject()
                                .put("name", tileset.name())
                                .put("tiles", tileset.tiles().types().size()));
                JsonOutput.print(root, out);
            } else {
                out.println(world + ": " + ReportText.count(maps.size(), "map"));
                ReportText.printList(
                        out,
                        "Tilesets",
                        store.tilesets().stream()
                                .map(tileset -> tileset.name() + ": "
                                        + ReportText.count(
                                                tileset.tiles().types().size(), "tile"))
                                .toList());
                maps.forEach(map -> print(map, out));
            }
        }
        return CommandLine.ExitCode.OK;
    }

    private static void describe(MapSource map, ObjectNode into) {

        into.put("name", map.definition().name()).put("objects", MarkerObjects.countAuthored(map.objects()));
        ArrayNode levels = into.putArray("levels");
        for (Level level : map.definition().levels()) {
            LevelSummary summary = LevelSummary.of(map, level);
            ObjectNode node = levels.addObject()
                    .put("z", level.z())
                    .put("tiles", summary.tiles())
                    .put("flipped", summary.flipped());
            CellBox box = summary.bounds();
            if (box == null) {
                node.putNull("bounds");
            } else {
                node.putArray("bounds")
                        .add(box.minX())
                        .add(box.minY())
                        .add(box.maxX())
                        .add(box.maxY());
            }
            node.put("floor", summary.floor())
                    .put("solid", summary.solid())
                    .put("opaque", summary.opaque())
                    .put("wall_area", areaOf(summary));
        }
    }

    private static BigDecimal areaOf(LevelSummary summary) {
        return BigDecimal.valueOf(summary.wallArea())
                .setScale(3, RoundingMode.HALF_EVEN)
                .stripTrailingZeros();
    }

    private static void print(MapSource map, PrintWriter out) {
        MapDefinition definition = map.definition();
        CellPos spawn = definition.spawn();
        out.println();
        out.println(
                "map " + definition.name() + ": " + ReportText.count(DerivedWalls.countOthers(map.objects()), "object")
                        + ", "
                        + ReportText.count(definition.tiles().types().size(), "tile type") + "; players start at "
                        + spawn.x() + ", "
                        + spawn.y() + " on level " + spawn.z());
        for (Level level : definition.levels()) {
            LevelSummary summary = LevelSummary.of(map, level);
            CellBox box = summary.bounds();
            PixelSize cell = level.grid().cell();
            out.println("  level " + level.z() + ": " + describe(level.extent()) + ", cells of " + cell.widthPx()
                    + " x " + cell.heightPx() + " pixels");
            out.println("    tiles:  " + ReportText.number(summary.tiles()) + ", "
                    + ReportText.number(summary.flipped())
                    + " of them flipped"
                    + (box == null
                            ? ""
                            : ", from " + box.minX() + ", " + box.minY() + " to " + box.maxX() + ", " + box.maxY()));
            out.println("    cells:  " + ReportText.number(summary.floor()) + " floor, "
                    + ReportText.number(summary.solid()) + " solid, " + ReportText.number(summary.opaque())
                    + " opaque");
            if (summary.wallArea() > 0) {
                out.println("    walls:  " + ReportText.number(Math.round(summary.wallArea()))
                        + " square units, in cells of " + WallGrid.of(level).sideUnits() + " units");
            }
            out.println("    layers: "
                    + (level.layers().isEmpty()
                            ? "none"
                            : level.layers().stream().map(InfoCommand::describe).collect(Collectors.joining(", "))));
        }
    }

    private static String describe(Extent extent) {
        if (extent instanceof Extent.Bounded bounded) {
            return bounded.box().widthCells() + " x " + bounded.box().heightCells();
        }
        return extent instanceof Extent.Unbounded ? "unbounded" : "as far as it is painted";
    }

    private static String describe(Layer layer) {
        String note = switch (layer.depth()) {
            case BELOW_ACTORS -> "";
            case WITH_ACTORS -> " (sorted with actors)";
            case ABOVE_ACTORS -> " (above actors)";
        };
        return layer.name() + (layer.solid() ? " (solid)" : layer.visible() ? note : " (hidden)");
    }
}
