package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.world.game.Channel;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.Direction;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The soak benchmark in stepped ticks: clients that come and go, never read or flood, among others that behave. */
class SoakTest {
    private static final int WALKERS = 30;
    private static final int PESTS = 150;
    private static final int PESTS_AT_ONCE = 10;

    private static final int ROUNDS = 4;
    private static final Channel<String> NEWS = new Channel<>("news", String.class);
    private static final String ARTICLE = "n".repeat(15_000);

    private record Pest(String name, SteppedPlayer player) {}

    private final Random random = new Random(1);
    private final List<WeakReference<Object>> heldForPests = new ArrayList<>();
    private final List<String> floodersEnds = new ArrayList<>();
    private final List<String> deafEnds = new ArrayList<>();
    private SteppedWorld world;
    private List<SteppedPlayer> walkers;

    @Test
    void theOthersAreAnsweredEveryTickAndNothingOfAPestIsKept(@TempDir Path folder) {
        try (SteppedWorld opened = Fields.world(folder, 1)) {
            world = opened;
            walkers = IntStream.range(0, WALKERS)
                    .mapToObj(i -> world.connect(ClientOptions.of("walker" + i)))
                    .toList();
            world.settle();

            for (int first = 0; first < PESTS; first += PESTS_AT_ONCE) {
                endure(first);
            }
            // Passes are looked through once a second.
            world.tick(2 * ServerLimits.TICKS_PER_SECOND);

            assertThat(floodersEnds).isNotEmpty().containsOnly("the client kept sending too much");
            assertThat(deafEnds).isNotEmpty().containsOnly("the client stopped reading");
            assertThat(world.server().load().players()).isEqualTo(WALKERS);
            System.gc();
            assertThat(heldForPests).hasSize(3 * PESTS);
            assertThat(heldForPests.stream().map(WeakReference::get).filter(Objects::nonNull))
                    .isEmpty();
        }
    }

    private void endure(int firstNumber) {
        List<Pest> pests = IntStream.range(firstNumber, firstNumber + PESTS_AT_ONCE)
                .mapToObj(i -> new Pest("pest" + i, world.connect(ClientOptions.of("pest" + i))))
                .toList();
        while (pests.stream().anyMatch(pest -> pest.player().client().actors().self() == null)) {
            walk();
        }
        List<SteppedPlayer> flooders = new ArrayList<>();
        List<Pest> deaf = new ArrayList<>();
        for (Pest pest : pests) {
            OnlinePlayer online = world.server().players().named(pest.name());
            Stream.of(online, online.peer(), online.body())
                    .forEach(part -> heldForPests.add(new WeakReference<>(part)));
            switch (random.nextInt(3)) {
                case 0 -> deaf.add(pest);
                case 1 -> flooders.add(pest.player());
                default -> {}
            }
        }
        deaf.forEach(pest -> pest.player().setBytesPerTick(0));
        List<Peer> deafPeers = deaf.stream()
                .map(pest -> world.server().players().named(pest.name()).peer())
                .toList();
        for (int round = 0; round < ROUNDS; round++) {
            flooders.forEach(SoakTest::flood);
            deaf.forEach(this::sendNews);
            walk();
        }
        deafPeers.forEach(peer -> deafEnds.add(peer.endReason()));
        flooders.forEach(flooder -> floodersEnds.add(flooder.client().endReason()));
        pests.stream()
                .map(Pest::player)
                .filter(SteppedPlayer::isLinked)
                .forEach(player -> player.cutLink().run());
    }

    /** Each walker asks for a step, which must be answered in the tick in which it is due. */
    private void walk() {
        walkers.forEach(
                walker -> walker.client().commands().step(Direction.ALL.get(2 * random.nextInt(4)), StopRule.NONE));
        world.tick();
        assertThat(walkers).allMatch(walker -> walker.client().commands().unanswered() == 0);
        world.tick(5);
    }

    /** Sends so much that the queue of a client which reads nothing is full before the last round. */
    private void sendNews(Pest pest) {
        Player player = world.server().world().player(pest.name());
        for (int bytes = 0;
                player != null && bytes < ServerLimits.MAX_QUEUED_BYTES / (ROUNDS - 1);
                bytes += ARTICLE.length()) {
            player.send(NEWS, ARTICLE);
        }
    }

    private static void flood(SteppedPlayer player) {
        byte[] message = Wire.ClientMessage.newBuilder()
                .setView(Wire.View.newBuilder().setDistanceCells(32))
                .build()
                .toByteArray();
        for (int i = 0; i < ServerLimits.MAX_UNREAD_MESSAGES - 8 && player.isLinked(); i++) {
            player.sendRaw(message);
        }
    }
}
