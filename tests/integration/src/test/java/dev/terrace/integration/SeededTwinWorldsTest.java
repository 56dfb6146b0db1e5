package dev.terrace.integration;

import static dev.terrace.integration.TwinWorlds.game;
import static dev.terrace.integration.TwinWorlds.put;
import static dev.terrace.integration.TwinWorlds.rows;
import static dev.terrace.integration.TwinWorlds.wall;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.control.CommandSender;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.world.actor.Status;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A player wanders, flies and changes maps at random. In one of the twin worlds, a fight and other random things happen meanwhile in
 * a roofed vault of polygon walls, a covered cellar, a private level and an instance that the player never enters.
 */
class SeededTwinWorldsTest {
    private static final int SIDE_CELLS = 16;
    private static final int ROUNDS = 40;
    /** Both worlds run for so many ticks in each round, whatever happens in them. */
    private static final int ROUND_TICKS = 6;

    private static final Layer NOTES = Layer.of(1, "notes").withVisible(false);
    private static final CellPos START = new CellPos(1, 1, 0);
    /** Where nobody else comes, so that an NPC there falls asleep. */
    private static final CellPos FAR = new CellPos(400, 0, -1);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void nothingThatHappensOutOfSightChangesAByte(int seed) {
        MemoryMap map = Scenario.parse("twin", drawing(seed)).map();
        map.finish(map.definition().withMovement(seed % 2 == 0 ? Movement.FREE : Movement.GRID), List.of());
        TwinWorlds.assertSameBytes(
                folder, path -> new ScenarioWorld(Fields.folder(path, map), new Archery()), (stage, withSecret) -> {
                    GameMap annex = build(stage);
                    Secrets secrets = withSecret ? new Secrets(stage, seed) : null;
                    SplittableRandom random = new SplittableRandom(seed);
                    stage.play("grant o wings\njoin o 1 1 0");
                    for (int round = 0; round < ROUNDS; round++) {
                        wander(stage, annex, round, random);
                        if (secrets != null) {
                            secrets.stir();
                        }
                        stage.world().tick(ROUND_TICKS);
                    }

                    List<Wire.ServerMessage> heard = Heard.messages(stage.online("o"));
                    assertThat(heard)
                            .extracting(Wire.ServerMessage::getEnteredMap)
                            .contains("main", "annex");
                    assertThat(heard.stream().flatMap(message -> message.getActorsList().stream()))
                            .anyMatch(Wire.Actor::getFlying)
                            .anyMatch(actor -> actor.getSizeCells() == 2);
                    assertThat(stage.client("o").traffic().wallCells()).isPositive();
                    assertThat(heard).anyMatch(message -> message.getProjectileEndsCount() > 0);
                    if (secrets != null) {
                        assertThat(secrets.sleeper.isAsleep()).isTrue();
                        assertThat(secrets.blows).isGreaterThan(5);
                    }
                });
    }

    /** The roof on level 1 covers the vault, whose walls run through cells 8 and 15. */
    private static String drawing(int seed) {
        String cellarFog = List.of("", "radius", "sight").get(seed % 3);
        return "level -1 " + cellarFog + "\n" + rows('.', SIDE_CELLS, SIDE_CELLS)
                + "level 0 sight\n" + rows('.', SIDE_CELLS, SIDE_CELLS)
                + "level 1 sight\n" + rows('_', SIDE_CELLS, 8) + " ________........\n".repeat(8)
                + "level 2 private\n" + rows('.', SIDE_CELLS, SIDE_CELLS)
                + "spawn 1 1 0";
    }

    /** Adds what both worlds have, and returns the instance that the player visits. */
    private static GameMap build(ScenarioWorld stage) {

        TwinWorlds.changeLevel(
                stage, 0, level -> level.withLayers(List.of(level.layers().get(0), NOTES)));
        put(stage, wall(1, 0, 270, 270, 500, 270, 500, 500, 270, 500, 270, 270));
        put(stage, wall(2, 0, 100, 200, 190, 130));
        stage.play("set 400 0 -1 .");
        GameMap main = game(stage).startMap();
        GameMap annex = game(stage).openInstance(main, "annex");
        stage.world().settle();
        put(stage, MapObject.inCell(3, new CellPos(0, 1, 0), 0, null, new Role.Portal("annex", START)));
        main.spawn(NpcKind.of("ox", "ox").withSizeCells(2), new CellPos(5, 1, 0));
        // An NPC that is awake is seen a tick sooner than one that must be woken, so both worlds keep the ox awake.
        stage.play("join herder 15 0 0");
        return annex;
    }

    private static void wander(ScenarioWorld stage, GameMap annex, int round, SplittableRandom random) {
        Player player = game(stage).player("o");
        CommandSender commands = stage.client("o").commands();
        Direction way = Direction.ALL.get(random.nextInt(Direction.ALL.size()));
        if (round == 0) {
            commands.step(Direction.W, StopRule.NONE);
        } else if (round == 4) {
            assertThat(player.map().name()).isEqualTo(annex.name());
            player.teleport(game(stage).startMap(), START);
        } else if (round == 7) {
            stage.client("o").movement().ascend();
        } else if (round > 7) {
            commands.aim(
                    Archery.SHOOT, Point.centreOf(random.nextInt(SIDE_CELLS), random.nextInt(8)), random.nextInt(2));
            switch (random.nextInt(6)) {
                case 0 ->
                    player.teleport(new CellPos(random.nextInt(SIDE_CELLS), random.nextInt(2, 8), random.nextInt(2)));
                case 1 -> stage.client("o").movement().ascend();
                case 2 -> stage.client("o").movement().descend();
                case 3 -> commands.step(way, StopRule.NONE);
                default -> commands.steer(new Command.Steer(127 * way.dx(), 127 * way.dy(), StopRule.NONE));
            }
        }
    }

    /** All that happens in only one of the worlds. */
    private static final class Secrets {
        private final GameMap main;
        private final GameMap dungeon;
        private final SplittableRandom random;
        private final List<Npc> lurkers = new ArrayList<>();
        private final Npc sleeper;
        private final ScenarioWorld stage;
        private int blows;

        Secrets(ScenarioWorld stage, int seed) {
            random = new SplittableRandom(-seed);
            this.stage = stage;
            main = game(stage).startMap();
            dungeon = game(stage).openInstance(main, "dungeon");
            sleeper = main.spawn(NpcKind.of("bear", "bear"), FAR);
            lurkers.add(main.spawn(NpcKind.of("troll", "troll").withSizeCells(2), new CellPos(11, 11, 0)));
            lurkers.add(main.spawn(NpcKind.of("rat", "rat"), new CellPos(11, 11, -1)));
            lurkers.get(0).setStatus(Status.LANTERN, true);
            stage.play("admit spy 2\njoin spy 3 3 2\njoin duellist 9 13 0");
            game(stage)
                    .on(
                            GameEvent.Hit.class,
                            hit -> blows += hit.hit().actor() != null
                                            && hit.projectile().owner() != null
                                            && !hit.projectile().owner().name().equals("o")
                                    ? 1
                                    : 0);
            lurkers.add(dungeon.spawn(NpcKind.of("bat", "bat"), START));
        }

        /** The duellist and the troll shoot at each other and at the vault's walls, and the spy shoots on its private level. */
        void fight() {
            Npc troll = lurkers.get(0);
            Point duellist = game(stage).player("duellist").centre();
            Point anywhere = Point.centreOf(random.nextInt(SIDE_CELLS), random.nextInt(SIDE_CELLS));
            stage.client("duellist").commands().aim(Archery.SHOOT, random.nextBoolean() ? troll.centre() : anywhere, 0);
            stage.client("spy").commands().aim(Archery.SHOOT, anywhere, random.nextInt(1, 3));
            Ray ray =
                    new Ray(troll.centre(), 0, random.nextBoolean() ? duellist : anywhere, random.nextInt(-1, 2), 0.3);
            main.launch(Shot.of(ray, random.nextInt(2, 400)).withSprite("boulder"), troll);
        }

        void stir() {
            fight();
            int z = List.of(-1, 0, 2).get(random.nextInt(3));
            CellPos inVault = new CellPos(random.nextInt(10, 14), random.nextInt(10, 14), z);
            GameMap map = random.nextInt(4) == 0 ? dungeon : main;
            switch (random.nextInt(6)) {
                case 0 ->
                    map.edit(Edit.setCell(inVault, 0, TileStack.of(random.nextBoolean() ? "open door" : "floor")));
                case 1 ->
                    map.edit(Edit.setCell(
                            new CellPos(random.nextInt(8), random.nextInt(8), 0), NOTES.id(), TileStack.of("floor")));
                case 2 ->
                    map.edit(new Edit.PutObject(MapObject.inCell(20, inVault, 0, Tile.of("bars"), new Role.Scenery())));
                case 3 -> lurkers.get(random.nextInt(lurkers.size())).walkTo(inVault.x(), inVault.y());
                default -> {
                    int y = random.nextInt(280, 310);
                    map.edit(new Edit.PutObject(
                            wall(10 + z + 1, z, random.nextInt(280, 380), y, random.nextInt(390, 490), y + 5)));
                }
            }
        }
    }
}
