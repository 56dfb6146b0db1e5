package dev.terrace.integration;

import static dev.terrace.integration.TwinWorlds.rows;
import static dev.terrace.integration.TwinWorlds.wall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.client.internal.GameClient;
import dev.terrace.scenario.internal.Legend;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random play on a whole server, in which walls, flight, private levels, free movement, instances, portals between maps,
 * large actors, sleeping NPCs, restarts and failing simulations occur together. The invariants are checked after every tick, and {@code
 * -Dterrace.seeds=N} runs it for longer.
 */
class SeededWorldPlayTest {
    private static final int ROUNDS = 250;
    private static final int SIDE_CELLS = 7;
    private static final int UNITS_PER_CELL = 32;
    private static final int PRIVATE_Z = -1;
    private static final int FIRST_WALL_ID = 100;
    private static final String INSTANCE = "copy";
    private static final List<String> NAMES = List.of("ann", "bob", "cyd", "dan");
    /** An island so far off that the NPCs elsewhere fall asleep while their only company is there. */
    private static final CellPos FAR = new CellPos(300, 0, 0);

    private final EventPairs events = new EventPairs();
    private final Map<String, SteppedPlayer> online = new LinkedHashMap<>();
    /** The admissions that the game has given and not taken back, each as a player's name and a map's. */
    private final Set<List<String>> admissions = new HashSet<>();

    private final List<Npc> npcs = new ArrayList<>();
    private SplittableRandom random;
    private SteppedWorld stepped;
    private boolean mayMeddle;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("terrace.seeds", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nobodyIsLostOrMisplacedAndEveryArrivalHasItsDeparture(int seed, @TempDir Path folder) {
        random = new SplittableRandom(seed);
        MemoryMap main = map("main", seed % 2 == 0 ? Movement.FREE : Movement.GRID, "cave");
        MemoryMap cave = map("cave", seed % 2 == 0 ? Movement.GRID : Movement.FREE, "main");
        try (SteppedWorld world = new SteppedWorld(Fields.folder(folder, main, cave, closet()), events)) {
            stepped = world;
            world.setThrowsFailures(true);
            populate();
            // A seed that has not yet brought a player upstairs plays on.
            for (int round = 1; round <= (hasReached(1) ? ROUNDS : 2 * ROUNDS); round++) {
                NAMES.forEach(this::move);
                disturb(pick(NAMES));
                tick(random.nextInt(1, 5));
                if (round % 10 == 0) {
                    checkClientsAgree();
                }
                if (round % 90 == 0) {
                    restart();
                }
            }
            assertThat(events.kindsHeard())
                    .contains("waking", "fall", "plate", "trigger", "cave 0", INSTANCE + " 0")
                    .anyMatch(kind -> kind.endsWith(" 1"))
                    .anyMatch(kind -> kind.endsWith(" " + PRIVATE_Z));

            online.values().forEach(player -> player.client().close());
            // An NPC stays awake until its walk ends.
            npcs.stream().filter(npc -> !npc.isGone()).forEach(Npc::stop);
            world.tick(20);
            assertThat(events).matches(EventPairs::isAllLeft);
        }
    }

    private boolean hasReached(int z) {
        return events.kindsHeard().stream().anyMatch(kind -> kind.endsWith(" " + z));
    }

    private void populate() {
        game().openInstance(game().map("cave"), INSTANCE);
        npcs.clear();
        game().on(GameEvent.Triggered.class, event -> meddle(event.actor()));
        game().on(GameEvent.EnteredLevel.class, event -> meddle(event.actor()));
        game().on(GameEvent.LeftLevel.class, event -> meddle(event.actor()));
        for (String map : List.of("main", "cave", INSTANCE)) {
            game().map(map).edit(Edit.setCell(FAR, Legend.LAYER_ID, Legend.stackOf('.')));
            spawnOn(game().map(map));
        }
        NAMES.forEach(name -> online.put(name, stepped.connect(ClientOptions.of(name))));
        stepped.settle();
    }

    private void restart() {
        online.values().forEach(player -> player.client().close());
        stepped.restart();
        admissions.removeIf(admission -> admission.contains(INSTANCE));
        populate();
    }

    private void spawnOn(GameMap map) {
        npcs.add(map.spawn(NpcKind.of("ox", "ox").withSizeCells(2), cell(0)));
        npcs.add(map.spawn(NpcKind.of("bat", "bat").flying(), cell(1)));
        npcs.add(map.spawn(NpcKind.of("rat", "rat"), cell(PRIVATE_Z)));
    }

    private void move(String name) {
        GameClient client = online.get(name).client();
        Direction way = pick(Direction.ALL);
        switch (random.nextInt(8)) {
            case 0 -> client.movement().ascend();
            case 1 -> client.movement().descend();
            case 2, 3, 4 -> client.commands().step(way, StopRule.NONE);
            default -> {
                for (int i = 0; i < 3; i++) {
                    client.commands().steer(new Command.Steer(127 * way.dx(), 127 * way.dy(), StopRule.NONE));
                }
            }
        }
    }

    private void disturb(String name) {
        Player player = game().player(name);
        GameMap map = game().map(pick(List.of("main", "cave", INSTANCE)));
        Npc npc = pick(npcs);
        switch (random.nextInt(16)) {
            case 0, 1 -> player.teleport(map, cell(random.nextInt(-1, 2)));
            case 2 -> player.teleport(map, FAR);
            case 3 -> player.grantFlight("wings", random.nextInt(1, 200));
            case 4 -> player.revokeFlight("wings");
            case 5, 6 -> admit(player, map, random.nextInt(3) > 0);
            case 7, 8 -> putWall(map);
            case 9 ->
                map.edit(Edit.setCell(
                        cell(random.nextInt(2)), Legend.LAYER_ID, Legend.stackOf(pick(List.of('.', '.', '#', '_')))));
            case 10 -> npc.teleport(cell(npc.position().z()));
            case 11 -> reopenInstance();
            case 13 -> failSimulation(map);
            case 12 -> logInAgain(name);
            default -> npc.walkTo(random.nextInt(SIDE_CELLS), random.nextInt(SIDE_CELLS));
        }
    }

    /** Now and then changes the world from within a listener, while the rest of that tick's events are still to come. */
    private void meddle(Actor actor) {
        if (!mayMeddle || random.nextInt(8) > 0) {
            return;
        }
        mayMeddle = false;
        if (random.nextInt(3) == 0) {
            reopenInstance();
        } else if (actor instanceof Player player) {
            player.teleport(game().map(pick(List.of("main", "cave", INSTANCE))), cell(0));
        } else {
            actor.teleport(cell(0));
        }
    }

    private void failSimulation(GameMap map) {
        if (random.nextInt(4) > 0) {
            return;
        }
        stepped.server().maps().get(map.name()).submit(new SimInput.ObjectPut(null));
        assertThatThrownBy(stepped::tick).isInstanceOf(NullPointerException.class);
        assertThat(stepped.server().counters().failures().takeFirst()).hasMessageContaining("simulating map");
        tick(GameWorld.TICKS_PER_SECOND);
    }

    private void admit(Player player, GameMap map, boolean admitted) {
        player.teleport(map, cell(PRIVATE_Z));
        player.setAdmitted(PRIVATE_Z, admitted);
        List<String> admission = List.of(player.name(), map.name());
        if (admitted) {
            admissions.add(admission);
        } else {
            admissions.remove(admission);
        }
    }

    private void putWall(GameMap map) {
        int[] ends = random.ints(4, 0, SIDE_CELLS * UNITS_PER_CELL).toArray();
        map.edit(new Edit.PutObject(wall(FIRST_WALL_ID + random.nextInt(3), random.nextInt(-1, 2), ends)));
    }

    private void reopenInstance() {
        game().dropInstance(game().map(INSTANCE));
        events.forgetPlatesOf(INSTANCE);
        admissions.removeIf(admission -> admission.contains(INSTANCE));
        npcs.removeIf(Npc::isGone);
        spawnOn(game().openInstance(game().map("cave"), INSTANCE));
    }

    private void logInAgain(String name) {
        online.remove(name).client().close();
        tick(2);
        online.put(name, stepped.join(ClientOptions.of(name)));
    }

    private void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            mayMeddle = true;
            stepped.tick();
            mayMeddle = false;
            online.forEach((name, player) ->
                    assertThat(player.client().endReason()).as(name).isNull());
            stepped.server().maps().all().forEach(this::checkBodies);
        }
    }

    private void checkBodies(RunningMap map) {
        List<SimActor> bodies =
                map.simulation().actors().stream().filter(SimActor::isPlaced).toList();
        for (SimActor body : bodies) {
            String who =
                    body.name() + " at " + body.position() + " of " + map.name() + " in tick " + game().clockTicks();
            if (body.isPlayer() && body.z() == PRIVATE_Z) {
                assertThat(admissions).as(who).contains(List.of(body.name(), map.name()));
            }
            assertThat(!body.flying() || body.canFly()).as(who).isTrue();
            assertThat(map.objects().values())
                    .filteredOn(object -> isWallThrough(object, body))
                    .as(who)
                    .isEmpty();
            assertThat(bodies).as(who).noneMatch(other -> other.id() != body.id() && overlap(body, other));
        }
    }

    private void checkClientsAgree() {
        stepped.settle();
        online.forEach((name, client) -> {
            Player player = game().player(name);
            assertThat(client.client().map().name())
                    .as(name)
                    .isEqualTo(player.map().name());
            assertThat(client.self().position()).as(name).isEqualTo(player.position());
            assertThat(client.client().commands().unanswered()).as(name).isZero();
            assertThat(events.levelOf(player))
                    .as(name)
                    .isEqualTo(EventPairs.placeOf(player, player.position().z()));
        });
    }

    private static boolean isWallThrough(MapObject object, SimActor body) {
        if (!(object.placement().shape() instanceof Shape.Outline line)
                || object.placement().z() != body.z()) {
            return false;
        }
        Point from = line.points().get(0);
        Point to = line.points().get(1);
        return new Line2D.Double(from.x(), from.y(), to.x(), to.y()).intersects(core(body, 1));
    }

    /** Two round bodies are at least this far apart on some axis, however they touch. */
    private static boolean overlap(SimActor one, SimActor other) {
        int margin = Point.SUBUNITS_PER_CELL / 5;
        return one.z() == other.z() && core(one, margin).intersects(core(other, margin));
    }

    /** The box, in subunits, around the middles of all of a body's cells. */
    private static Rectangle2D core(SimActor body, int margin) {
        double side = (body.sizeCells() - 1.0) * Point.SUBUNITS_PER_CELL + 2 * margin;
        return new Rectangle2D.Double(body.motion().x() - margin, body.motion().y() - margin, side, side);
    }

    /** Two storeys, of which the upper has holes, over a private cellar. */
    private static MemoryMap map(String name, Movement movement, String neighbour) {
        String floor = rows('.', SIDE_CELLS, SIDE_CELLS);
        String gallery = " ...____\n".repeat(SIDE_CELLS);
        String drawing =
                "level -1 private\n" + floor + "level 0 sight\n" + floor + "level 1\n" + gallery + "spawn 3 3 0";
        List<MapObject> objects = new ArrayList<>();
        BiConsumer<CellPos, Role> add =
                (cell, role) -> objects.add(MapObject.inCell(objects.size() + 1, cell, 0, null, role));
        add.accept(new CellPos(1, 1, 0), new Role.Portal(neighbour, new CellPos(2, 2, 0)));
        add.accept(new CellPos(5, 1, 0), new Role.Portal(INSTANCE, new CellPos(4, 4, 1)));
        add.accept(new CellPos(1, 5, 0), new Role.Portal(neighbour, new CellPos(2, 2, PRIVATE_Z)));
        add.accept(new CellPos(5, 5, 0), new Role.Portal("closet", CellPos.ORIGIN));
        add.accept(new CellPos(3, 5, 0), new Role.Portal("closet", CellPos.ORIGIN));
        for (int x = 2; x <= 4; x++) {
            add.accept(new CellPos(x, 3, 0), new Role.Plate());
            add.accept(new CellPos(x, x, 0), new Role.Trigger());
        }
        MemoryMap map = drawn(name, drawing);
        map.finish(map.definition().withMovement(movement), objects);
        return map;
    }

    /** A map that one player fills. */
    private static MemoryMap closet() {
        return drawn("closet", "level 0\n .");
    }

    private static MemoryMap drawn(String name, String drawing) {
        MemoryMap map = Scenario.parse(name, drawing).map();
        MapDefinition drawn = map.definition();
        map.finish(MapDefinition.of(name, drawn.levels(), drawn.tiles(), drawn.spawn()), List.of());
        return map;
    }

    private GameWorld game() {
        return stepped.server().world();
    }

    private CellPos cell(int z) {
        return new CellPos(random.nextInt(SIDE_CELLS), random.nextInt(SIDE_CELLS), z);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
