package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.CONVERGENCE;
import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.Server;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TileStack;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Holds a client against the server and the disk, once all is quiet. */
final class Convergence {
    private Convergence() {}

    static void check(Visitor visitor, Server server, WorldStore disk) {
        GameWorld world = server.world();
        GameClient client = visitor.client();
        Player player = world.player(visitor.name);
        CONVERGENCE.requireEqual(client.map().name(), player.map().name(), visitor.name + "'s map");
        CONVERGENCE.requireEqual(client.player().get(Town.BAG), player.get(Town.BAG), visitor.name + "'s bag");
        CONVERGENCE.requireEqual(client.commands().unanswered(), 0, visitor.name + "'s number of unanswered commands");

        if (client.isBuilder()) {
            MapSource map = disk.map(player.map().name());
            chunksAround(CellPos.ORIGIN, map).forEach(pos -> checkChunk(visitor, pos, map.chunk(pos)));
            List<MapObject> authored = disk.authoredMap(player.map().name()).objects();
            boolean isEditor = server.players().named(visitor.name).disclosure().isEditor();
            CONVERGENCE.requireEqual(
                    nearOrigin(client.map().objects().all()),
                    nearOrigin(isEditor ? authored : map.objects()),
                    visitor.name + "'s list of objects");
            DURABILITY.require(
                    authored.stream()
                                    .filter(object -> object.id() <= Town.COINS_PER_MAP)
                                    .count()
                            == Town.COINS_PER_MAP,
                    "a coin that was picked up is no longer authored");
            return;
        }
        CONVERGENCE.requireEqual(
                client.actors().all().stream()
                        .map(actor -> actor.name() + " " + actor.position())
                        .sorted()
                        .toList(),
                player.map().actors().stream()
                        .filter(other -> other.equals(player) || world.whyHidden(player, other) == null)
                        .map(actor -> actor.name() + " " + actor.position())
                        .sorted()
                        .toList(),
                visitor.name + "'s list of actors");
        if (player.map().isInstance() || player.map().name().equals(Castle.NAME)) {
            CellPos cell = player.position();
            CONVERGENCE.requireEqual(
                    held(visitor, cell.chunk()).get(0, ChunkPos.cellIndex(cell.x(), cell.y())),
                    player.map().cell(cell).tiles().getOrDefault("ground", TileStack.EMPTY),
                    "the floor under " + visitor.name);
            return;
        }
        MapSource map = disk.map(player.map().name());
        boolean foggy = player.map().name().equals(Town.TOWN);
        chunksAround(player.position(), map).filter(pos -> pos.z() == 0).forEach(pos -> {
            PackedMemory memory =
                    Objects.requireNonNullElse(disk.memory(visitor.name, Town.TOWN, pos), PackedMemory.EMPTY);
            checkChunk(visitor, pos, foggy ? memory.unpack() : map.chunk(pos));
        });
        Stream.of(Direction.N, Direction.E, Direction.S, Direction.W)
                .map(way -> new CellPos(
                        player.position().x() + way.dx(), player.position().y() + way.dy(), 0))
                .filter(cell -> Town.boxOf(map.definition().name()).contains(cell.x(), cell.y()))
                .forEach(cell -> checkNeighbour(visitor, cell, map));
    }

    private static void checkChunk(Visitor visitor, ChunkPos pos, Chunk expected) {
        CONVERGENCE.require(expected.equals(held(visitor, pos)), "%s's chunk %s differs", visitor.name, pos);
    }

    /** No fog hides what is next to the player. */
    private static void checkNeighbour(Visitor visitor, CellPos cell, MapSource map) {
        int index = ChunkPos.cellIndex(cell.x(), cell.y());
        TileStack real = map.chunk(cell.chunk()).get(0, index);
        CONVERGENCE.requireEqual(held(visitor, cell.chunk()).get(0, index), real, visitor.name + "'s cell " + cell);
        if (!real.equals(TileStack.of("wall"))) {
            CONVERGENCE.requireEqual(
                    shownIn(cell, visitor.client().map().objects().all()),
                    shownIn(cell, map.objects()),
                    "what " + visitor.name + " sees in " + cell);
        }
    }

    private static Chunk held(Visitor visitor, ChunkPos pos) {
        KnownChunk known = visitor.client().map().chunks().content(pos.key());
        return known == null ? Chunk.EMPTY : known.chunk();
    }

    private static Stream<ChunkPos> chunksAround(CellPos cell, MapSource map) {
        return map.definition().levels().stream()
                .flatMap(level -> map.chunkPositions(level.z()).stream())
                .filter(pos -> Math.abs(pos.x() - cell.chunk().x()) <= 1
                        && Math.abs(pos.y() - cell.chunk().y()) <= 1);
    }

    private static List<MapObject> nearOrigin(List<MapObject> objects) {
        return objects.stream()
                .filter(object -> object.placement().cells().minX() < 2 * ChunkPos.SIDE_CELLS)
                .toList();
    }

    private static List<String> shownIn(CellPos cell, List<MapObject> objects) {
        return objects.stream()
                .filter(object -> object.tile() != null && object.placement().equals(Placement.ofCell(cell, 0)))
                .map(object -> object.name() + " " + object.tile().type())
                .sorted()
                .toList();
    }
}
