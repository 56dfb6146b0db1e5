package dev.terrace.script;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.GameMap;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A field of 16 by 16 cells with scripts, stepped, with an admin in it who hears of each failure. */
final class Lab implements AutoCloseable {
    final Path folder;
    SteppedWorld world;
    SteppedPlayer ann;

    Lab(Path folder) {
        this.folder = folder;
        new WorldFolder(folder).putMap(Lab::writeField);
    }

    static void writeField(MapSink sink) {
        writeField(sink, "main");
    }

    static void writeField(MapSink sink, String mapName) {
        Level level = Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "floors")))
                .withExtent(new Extent.Bounded(new CellBox(0, 0, 15, 15)))
                .withFill(Tile.of("grass"));
        MapObject door = MapObject.inCell(1, new CellPos(0, 2, 0), 0, Tile.of("plate"), new Role.Door(false, null))
                .withName("door")
                .withProperties(Map.of("locked", new Property.Flag(true), "self", new Property.Reference(1)));
        TileCatalog tiles = new TileCatalog(Stream.of("grass", "sand", "plate")
                .map(name -> TileType.of(name, null, Traits.GROUND))
                .toList());
        sink.finish(MapDefinition.of(mapName, List.of(level), tiles, new CellPos(1, 1, 0)), List.of(door));
    }

    Lab write(String name, String code) {
        try {
            Path file = folder.resolve("scripts").resolve(name);
            Files.createDirectories(file.getParent());
            Files.writeString(file, code);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    Lab start() {
        world = new SteppedWorld(new WorldFolder(folder), Scripts.of(folder));
        join();
        return this;
    }

    void join() {
        ann = world.join(ClientOptions.of("ann").asBuilder());
    }

    /** Saves a script, and returns what the admin is told until it has run. */
    List<String> save(String name, String code) {
        write(name, code);
        return awaitReload();
    }

    List<String> awaitReload() {
        ann.notices().clear();
        world.tick(15);
        return List.copyOf(ann.notices());
    }

    void walkTo(int x, int y) {
        ann.client().movement().walkTo(x, y);
        world.settle();
    }

    GameMap map() {
        return world.server().world().startMap();
    }

    @Override
    public void close() {
        if (world != null) {
            world.close();
            world = null;
        }
    }
}
