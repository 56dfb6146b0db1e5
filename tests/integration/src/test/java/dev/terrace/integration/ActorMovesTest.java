package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What clients hold of actors that move freely, against where these really are. */
class ActorMovesTest {
    private static final int PLAYERS = 10;
    private static final int MAX_ERROR_SUBUNITS = Point.SUBUNITS_PER_UNIT / 4;

    @TempDir
    Path folder;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<SimActor, Point> centresBefore = new HashMap<>();

    @Test
    void othersAreWithinAQuarterUnitInEveryTickAndExactWhenNearOrAtRest() {
        try (SteppedWorld world = freeWorld(folder)) {
            List<SteppedPlayer> players = IntStream.range(0, PLAYERS)
                    .mapToObj(i -> world.connect(ClientOptions.of("p" + i)))
                    .toList();
            world.settle();
            GameWorld game = world.server().world();
            players.forEach(player -> game.player(player.client().name()).teleport(place()));
            world.settle();

            Command.Steer[] steers = new Command.Steer[PLAYERS];
            for (int tick = 0; tick < 200; tick++) {
                for (int i = 0; i < PLAYERS; i++) {
                    steers[i] = tick == 0 || random.nextInt(12) == 0 ? anySteer() : steers[i];
                    // Some steers do not come.
                    if (random.nextInt(10) > 0) {
                        players.get(i).client().commands().steer(steers[i]);
                    }
                }
                meddle(game.player("p" + random.nextInt(PLAYERS)));
                world.server()
                        .maps()
                        .start()
                        .simulation()
                        .actors()
                        .forEach(
                                actor -> centresBefore.put(actor, actor.motion().centre()));
                world.tick();
                players.forEach(player -> check(world, player, MAX_ERROR_SUBUNITS));
            }
            world.settle();

            players.forEach(player -> check(world, player, 0));
            assertThat(players.stream().flatMap(player -> Heard.messages(player).stream()))
                    .anyMatch(message -> !message.getActorMoves().isEmpty())
                    .anyMatch(message -> message.getActorsBackOffsetsCount() > 0);
        }
    }

    @Test
    void aClientThatHasNotAskedForPackedActorsGetsEveryPlaceWholeAndExact() {
        try (SteppedWorld world = freeWorld(folder)) {
            SteppedPlayer runner = world.join(ClientOptions.of("runner"));
            world.server().world().player("runner").teleport(new CellPos(25, 16, 0));
            List<Wire.ServerMessage> heard = new ArrayList<>();
            LocalLink.to(link -> world.server().accept(link, false))
                    .dial(new Link.Listener() {
                        @Override
                        public void onMessage(byte[] message) {
                            heard.add(MessageParser.fromServer(message));
                        }

                        @Override
                        public void onClosed(String reason) {}
                    })
                    .send(RawClient.hello("plain", ""));
            world.tick(10);
            runner.client().movement().hold(Direction.SE);

            for (int tick = 0; tick < 5; tick++) {
                heard.clear();
                world.tick();

                assertThat(heard).singleElement().satisfies(message -> {
                    Wire.Actor told = message.getActors(0);
                    assertThat(message.getActorMoves().isEmpty()).isTrue();
                    assertThat(Point.centreOf(told.getX(), told.getY())
                                    .plus(new Point(told.getOffsetX(), told.getOffsetY())))
                            .isEqualTo(runner.self().centre());
                });
            }
        }
    }

    @Test
    void howAnActorMovedOutOfSightChangesNoByteOfItsLaterMoves() {
        assertThat(heardAfterHiddenRun(Direction.N)).isEqualTo(heardAfterHiddenRun(Direction.SW));
    }

    /** The runner's last move, which the server's shared track remembers, ends where it comes into sight. */
    private List<ByteString> heardAfterHiddenRun(Direction hiddenWay) {
        try (SteppedWorld world = freeWorld(folder.resolve(hiddenWay.name()))) {
            SteppedPlayer watcher = world.join(ClientOptions.of("watcher"));
            SteppedPlayer runner = world.join(ClientOptions.of("runner"));
            Player body = world.server().world().player("runner");
            body.teleport(new CellPos(50, 16, 0));
            world.settle();
            watcher.received().clear();

            runner.client().movement().hold(hiddenWay);
            world.tick(7);
            runner.client().movement().hold(Direction.E);
            world.tick();
            body.teleport(new CellPos(26, 16, 0));
            world.tick(8);

            assertThat(Heard.messages(watcher))
                    .anyMatch(message -> !message.getActorMoves().isEmpty());
            return List.copyOf(watcher.received());
        }
    }

    private void meddle(Player player) {
        switch (random.nextInt(12)) {
            case 0 -> player.teleport(place());
            case 1 -> player.setTeam("team" + random.nextInt(2));
            case 2 -> player.setStatus(Status.LANTERN, random.nextBoolean());
            case 3 -> player.setStatus(Status.INVISIBLE, random.nextInt(4) == 0);
            default -> {}
        }
    }

    private void check(SteppedWorld world, SteppedPlayer player, int maxErrorSubunits) {
        OnlinePlayer online = world.server().players().named(player.client().name());
        MapSimulation simulation = online.map().simulation();
        SimActor self = online.body();
        for (SimActor other : simulation.actors()) {
            RemoteActor held = player.client().actors().named(other.name());
            assertThat(held != null).isEqualTo(simulation.canSee(self, other));
            if (held != null) {
                long error = Math.max(
                        Math.abs(held.centre().x() - other.motion().x()),
                        Math.abs(held.centre().y() - other.motion().y()));
                boolean isNear = Math.max(Math.abs(other.x() - self.x()), Math.abs(other.y() - self.y())) <= 2;
                boolean hasMoved = !other.motion().centre().equals(centresBefore.get(other));
                assertThat(error)
                        .isLessThanOrEqualTo(other.equals(self) || (isNear && hasMoved) ? 0 : maxErrorSubunits);
                assertThat(held.position()).isEqualTo(other.position());
                assertThat(other.equals(self) || held.facing() == other.facing())
                        .isTrue();
            }
        }
    }

    private SteppedWorld freeWorld(Path path) {
        MemoryMap map = Fields.map("main", 2, 1);
        map.finish(map.definition().withMovement(Movement.FREE), List.of());
        return new SteppedWorld(Fields.folder(path, map), Game.NONE);
    }

    private Command.Steer anySteer() {
        int most = List.of(0, 10, Command.Steer.FULL, Command.Steer.FULL).get(random.nextInt(4));
        return new Command.Steer(random.nextInt(-most, most + 1), random.nextInt(-most, most + 1), StopRule.NONE);
    }

    private CellPos place() {
        return new CellPos(random.nextInt(-14, 14), random.nextInt(-14, 14), 0);
    }
}
