package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.cluster.ClusterBroadcast;
import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Handles the broadcasts and requests of other servers, and takes an admin's command to the server that has its player.
 */
public final class ClusterMessageHandler {
    private static final Logger LOG = LoggerFactory.getLogger(Game.class);

    /** If no server has answered a command within this time, none has the player that it names. */
    private static final int ANSWER_TIMEOUT_TICKS = 2 * ServerLimits.TICKS_PER_SECOND;

    private final GameWorld world;
    private final Chat chat;
    private final Deployment deployment;
    private final MapStateRunner mapStates;
    private final AdminCommands commands;
    private final Set<UUID> unanswered = new HashSet<>();

    ClusterMessageHandler(GameWorld world, Chat chat, Deployment deployment, MapStateRunner mapStates) {
        this.mapStates = mapStates;
        this.world = world;
        this.chat = chat;
        this.deployment = deployment;
        commands = new AdminCommands(world);
        commands.register(command -> (admin, words) -> route(admin, command, words));
    }

    public void receive(ClusterBroadcast message) {
        if (message instanceof ClusterBroadcast.Chat line) {
            chat.deliver(line);
        } else if (message instanceof ClusterBroadcast.Broadcast broadcast) {
            chat.tellAll(broadcast.text());
        } else if (message instanceof ClusterBroadcast.Order order) {
            runForRemoteAdmin(order);
        } else if (message instanceof ClusterBroadcast.Report report) {
            unanswered.remove(report.orderId());
            Player admin = world.player(report.admin());
            if (admin != null) {
                report.lines().forEach(admin::tell);
            }
        }
    }

    public void run(MapRequest request) {
        String name = requireNonNull(deployment.handOver().ownMap()).name();
        try {
            GameMap map = world.map(name);
            if (request instanceof MapRequest.Change change) {
                map.edit(change.edit());
            } else if (request instanceof MapRequest.Spawn spawn) {
                ((MapHandle) map).spawn(spawn.id(), spawn.kind(), spawn.at(), spawn.saved());
            } else if (request instanceof MapRequest.AddSpawner add) {
                map.addSpawner(add.spawner());
            } else if (request instanceof MapRequest.SetLight set) {
                map.setLight(set.z(), set.light(), set.fadeTicks());
            } else if (request instanceof MapRequest.Wake) {
                mapStates.wake();
            } else if (request instanceof MapRequest.ShowEffect show) {
                ((MapHandle) map).running().cues().add(show.effect());
            } else if (request instanceof MapRequest.PlaySound play) {
                ((MapHandle) map).running().cues().add(play.sound());
            } else if (request instanceof MapRequest.Launch launch) {
                map.launch(launch.shot(), null);
            } else if (request instanceof MapRequest.DropInstance) {
                world.dropInstance(map);
            } else if (request instanceof MapRequest.DropWhenEmpty drop) {
                world.dropInstanceWhenEmpty(map, drop.ticks());
            }
        } catch (TerraceException e) {
            LOG.error(
                    "What the game on another map asked of map {} was refused: {}", PlainText.of(name), e.getMessage());
        }
    }

    private void route(Player admin, String command, List<String> words) {
        String subject = AdminCommands.subjectOf(admin.name(), command, words);
        boolean isHere = subject != null && commands.find(subject) != null;
        if (isHere || subject == null) {
            commands.run(new AdminCommands.Admin(admin.name(), admin::tell, admin::tell), command, words);
        }
        if (isHere) {
            return;
        }
        UUID id = UUID.randomUUID();
        boolean mayBeAnswered = deployment.publish(new ClusterBroadcast.Order(id, admin.name(), command, words));
        if (subject == null) {
            return;
        }
        if (!mayBeAnswered) {
            admin.tell(AdminCommands.absenceOf(subject));
            return;
        }
        unanswered.add(id);
        world.after(ANSWER_TIMEOUT_TICKS, () -> {
            if (unanswered.remove(id)) {
                admin.tell(AdminCommands.absenceOf(subject));
            }
        });
    }

    private void runForRemoteAdmin(ClusterBroadcast.Order order) {
        String subject = AdminCommands.subjectOf(order.admin(), order.command(), order.arguments());
        if (subject == null ? !world.players().isEmpty() : commands.find(subject) != null) {
            List<String> lines = new ArrayList<>();
            Consumer<String> later =
                    line -> deployment.publish(new ClusterBroadcast.Report(order.id(), order.admin(), List.of(line)));
            commands.run(new AdminCommands.Admin(order.admin(), lines::add, later), order.command(), order.arguments());
            deployment.publish(new ClusterBroadcast.Report(order.id(), order.admin(), lines));
        }
    }
}
