package dev.terrace.bench.internal.crowd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bots.internal.Bot;
import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.space.CellPos;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs the clients of a {@link ClientCrowd}, a frame at a time. It reads a line with a {@link Request} and one with the
 * server's messages, and answers with a line of the clients' messages.
 */
public final class ClientsProcess {
    enum Request {
        REST,
        WANDER,
        /** Wander, and aim at another actor whenever {@link ShooterGame} allows it. */
        SHOOT,
        /** Rest, and then also answer with a line for each client, which lists the cells of the actors that it holds. */
        LIST_ACTORS
    }

    private static final long CACHE_BYTES = 64 << 20;
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);

    private final List<GameClient> clients = new ArrayList<>();
    private final List<Bot> bots = new ArrayList<>();
    private final Map<Integer, Link> links = new HashMap<>();
    private final List<RelayedMessage> sent = new ArrayList<>();
    private final RandomGenerator random = new SplittableRandom(1);
    private long tick;

    private ClientsProcess(int count) {
        ContentCache cache = new MemoryCache(CACHE_BYTES);
        for (int number = 0; number < count; number++) {
            GameClient client = new GameClient(
                    dialerFor(number),
                    new ClientSetup(BotContext.nameOf(number), cache, Runnable::run, () -> tick * TICK_NANOS, false));
            clients.add(client);
            bots.add(new Bot(client, true, number));
        }
    }

    /** Takes the number of clients. */
    public static void main(String[] args) throws IOException {
        ClientsProcess process = new ClientsProcess(Integer.parseInt(args[0]));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String request; (request = in.readLine()) != null; ) {
            process.answer(Request.valueOf(request), RelayedMessage.fromLine(in.readLine()));
        }
    }

    /** The cells in an order that depends on them alone. */
    static String toLine(Stream<CellPos> cells) {
        return cells.map(CellPos::toString).sorted().collect(Collectors.joining(","));
    }

    private Link.Dialer dialerFor(int number) {
        return LocalLink.to(link -> {
            links.put(number, link);
            return new RelayListener(number, sent);
        });
    }

    private void answer(Request request, List<RelayedMessage> received) {
        tick++;
        received.forEach(message -> requireNonNull(links.get(message.client())).send(message.bytes()));
        for (int i = 0; i < clients.size(); i++) {
            GameClient client = clients.get(i);
            if (request == Request.WANDER || request == Request.SHOOT) {
                bots.get(i).update(tick * TICK_NANOS);
            } else {
                client.movement().hold(null);
                client.update();
            }
            if (request == Request.SHOOT && (tick + i) % ShooterGame.COOLDOWN_TICKS == 0) {
                aim(client);
            }
            if (client.endReason() != null) {
                throw new TerraceException(client.name() + " was dropped: " + client.endReason());
            }
        }
        System.out.println(RelayedMessage.toLine(sent));
        sent.clear();
        if (request == Request.LIST_ACTORS) {
            clients.forEach(client ->
                    System.out.println(toLine(client.actors().all().stream().map(RemoteActor::position))));
        }
    }

    private void aim(GameClient client) {
        ActionDefinition shoot = client.actions().find(ShooterGame.SHOOT);
        List<RemoteActor> others = client.actors().all().stream()
                .filter(actor -> actor.id() != Protocol.OWN_ACTOR_ID)
                .toList();
        if (shoot != null && !others.isEmpty()) {
            client.actions()
                    .aim(shoot, others.get(random.nextInt(others.size())).centre(), 0);
        }
    }
}
