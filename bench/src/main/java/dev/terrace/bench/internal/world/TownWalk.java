package dev.terrace.bench.internal.world;

import static java.util.Objects.requireNonNull;

import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.bench.internal.host.SteppedHost;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.internal.wall.WallPatches;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Players who walk about the start map of a stepped server, while the game opens and closes a door among them. */
final class TownWalk {
    private static final int DOOR_TICKS = 10;
    private static final int JOINING_TICKS = 20;
    private static final int MAX_RESTING_TICKS = 10_000;

    private final SteppedHost host;
    private final GameWorld game;
    private final Movement movement;
    private final List<TownClient> walkers;
    private final int doorId;
    private int tick;

    TownWalk(SteppedHost host, int players) {
        this.host = host;
        game = host.server().world();
        GameMap map = game.startMap();
        movement = map.definition().movement();
        WallGrid grid = WallGrid.of(map.definition().levels().get(0));
        doorId = map.newObjectId();
        walkers = IntStream.range(0, players)
                .mapToObj(number -> new TownClient(host.dialer(false), number, grid))
                .toList();
        rest(JOINING_TICKS);
        SplittableRandom random = new SplittableRandom(1);
        for (TownClient walker : walkers) {
            int range = TownClient.RANGE_CELLS;
            playerOf(walker).teleport(new CellPos(random.nextInt(-range, range), random.nextInt(-range, range), 0));
        }
    }

    /** Ticks until all have been sent what they may know, and returns the CPU time of each tick. */
    Samples settle() {
        Samples cpuMs = new Samples();
        while (cpuMs.count() < JOINING_TICKS || !host.server().players().areIdle()) {
            if (cpuMs.count() == MAX_RESTING_TICKS) {
                throw new TerraceException("the server does not stop sending");
            }
            cpuMs.add(rest(1));
        }
        return cpuMs;
    }

    /** Returns the CPU time of each tick. */
    Samples walk(int ticks) {
        Samples cpuMs = new Samples();
        for (int i = 0; i < ticks; i++, tick++) {
            if (tick % DOOR_TICKS == 0) {
                Role door = new Role.Door(tick % (2 * DOOR_TICKS) == 0, null);
                game.startMap()
                        .edit(new Edit.PutObject(
                                MapObject.inCell(doorId, new CellPos(5, 5, 0), 0, Tile.of("town/1"), door)));
            }
            for (int number = 0; number < walkers.size(); number++) {
                TownClient walker = walkers.get(number);
                walker.walk(playerOf(walker).position(), movement, tick + number);
            }
            cpuMs.add(rest(1));
        }
        return cpuMs;
    }

    /** Sends one player to each of some other maps in turn, and returns the CPU time of the longest tick of each arrival. */
    Samples visit(List<GameMap> maps) {
        Samples cpuMs = new Samples();
        for (GameMap map : maps) {
            playerOf(walkers.get(0)).teleport(map, CellPos.ORIGIN);
            cpuMs.add(DoubleStream.generate(() -> rest(1))
                    .limit(JOINING_TICKS / 2)
                    .max()
                    .orElseThrow());
        }
        return cpuMs;
    }

    /**
     * Walks on for a while, and throws unless each client then holds all the objects that its player sees, and the walls
     * that it should.
     */
    void check(WallIndex truth, Fog fog) {
        if (fog == Fog.SIGHT) {
            walkers.forEach(walker -> walker.checkWallsWith(cell -> checkPieces(cell, truth)));
        }
        walk(2 * DOOR_TICKS);
        settle();
        for (TownClient walker : walkers) {
            checkObjects(walker);
            checkWalls(walker, truth, fog);
            walker.checkWallsWith(cell -> {});
        }
    }

    private void checkObjects(TownClient walker) {
        MapSimulation simulation = host.server().maps().start().simulation();
        SimActor body = requireNonNull(requireNonNull(host.server().players().named(walker.name()))
                .actor()
                .body());
        for (MapObject seen : game.startMap().objectsNear(body.position(), SimLimits.MAX_VIEW_RADIUS_CELLS)) {
            if (simulation.canSee(body, seen) && walker.objects().stream().noneMatch(held -> looksLike(held, seen))) {
                throw new TerraceException(walker.name() + " lacks object " + seen.id() + " as it is now");
            }
        }
    }

    private static boolean looksLike(MapObject held, MapObject real) {
        return held.placement().equals(real.placement())
                && (!(real.role() instanceof Role.Door) || held.role().equals(real.role()));
    }

    /** Cutting a whole level again would take longer than the measurement, so far cells need only be there. */
    private void checkWalls(TownClient walker, WallIndex truth, Fog fog) {
        if (walker.wallHashes().isEmpty()) {
            throw new TerraceException(walker.name() + " was sent no walls");
        }
        if (fog != Fog.OPEN) {
            return;
        }
        Point centre = playerOf(walker).centre();
        long own = WallGrid.key(truth.grid().cellOf(centre.x()), truth.grid().cellOf(centre.y()));
        truth.keys().forEach((long key) -> {
            boolean right = walker.wallHashes().containsKey(key)
                    ? key != own
                            || walker.wallHashes().get(key)
                                    == truth.cell(key).polygons().hashCode()
                    : truth.cell(key).isEmpty();
            if (!right) {
                throw new TerraceException(walker.name() + " lacks a wall cell, or holds a wrong one");
            }
        });
    }

    private static void checkPieces(WallCell cell, WallIndex truth) {
        for (WallPolygon piece : cell.polygons()) {
            int left = IntStream.range(0, piece.size()).map(piece::x).min().orElseThrow();
            int top = IntStream.range(0, piece.size()).map(piece::y).min().orElseThrow();
            if (!truth.patches(cell.key())
                    .at(WallPatches.GRID.cellOf(left), WallPatches.GRID.cellOf(top))
                    .contains(piece)) {
                throw new TerraceException("a client was sent a piece of wall that is not there");
            }
        }
    }

    /** Returns the CPU time that the ticks took. */
    private double rest(int ticks) {
        double cpuMs = 0;
        for (int i = 0; i < ticks; i++) {
            cpuMs -= ProcessMeters.threadCpuMs();
            host.tick();
            cpuMs += ProcessMeters.threadCpuMs();
            walkers.forEach(TownClient::read);
        }
        return cpuMs;
    }

    private Player playerOf(TownClient walker) {
        return requireNonNull(game.player(walker.name()), "a walker did not get in");
    }
}
