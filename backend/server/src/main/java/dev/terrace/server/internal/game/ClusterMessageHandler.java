package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.cluster.ClusterBroadcast;
import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.cluster.MapSignal;
import dev.terrace.server.internal.connection.ServerLimits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Handles the broadcasts and signals of other servers, and takes an admin's command to the server that has its player.
 */
public final class ClusterMessageHandler {
    /** If no server has answered a command within this time, none has the player that it names. */
    private static final int ANSWER_TIMEOUT_TICKS = 2 * ServerLimits.TICKS_PER_SECOND;

    private final GameWorld world;
    private final ChatDelivery chat;
    private final Deployment deployment;
    private final RequestRunner requests;
    private final AdminCommands commands;
    private final Set<UUID> unanswered = new HashSet<>();

    ClusterMessageHandler(GameWorld world, ChatDelivery chat, Deployment deployment, RequestRunner requests) {
        this.requests = requests;
        this.world = world;
        this.chat = chat;
        this.deployment = deployment;
        commands = new AdminCommands(world);
        commands.register(command -> (admin, words) -> route(admin, command, words));
    }

    /** Lines of chat do not come this way, but through the {@link dev.terrace.server.internal.cluster.ChatLog}. */
    public void receive(ClusterBroadcast message) {
        // What was said before a command, such as a kick, is heard before it.
        chat.showNewLines();
        if (message instanceof ClusterBroadcast.Order order) {
            runForRemoteAdmin(order);
        } else if (message instanceof ClusterBroadcast.Report report) {
            unanswered.remove(report.orderId());
            Player admin = world.player(report.admin());
            if (admin != null) {
                report.lines().forEach(admin::tell);
            }
        }
    }

    public void receive(MapSignal signal) {
        GameMap own =
                world.findMap(requireNonNull(deployment.handOver().ownMap()).name());
        if (signal instanceof MapSignal.Wake) {
            requests.wake();
        } else if (signal instanceof MapSignal.ShowEffect show && own instanceof MapHandle map) {
            map.running().cues().add(show.effect());
        } else if (signal instanceof MapSignal.PlaySound play && own instanceof MapHandle map) {
            map.running().cues().add(play.sound());
        }
    }

    /** What tells when the requests of which this server has heard by now are carried out. */
    public BooleanSupplier catchingUp() {
        return requests.catchingUp();
    }

    private void route(Player admin, String command, List<String> words) {
        String subject = AdminCommands.subjectOf(admin.name(), command, words);
        boolean isHere = subject != null && world.player(subject) != null;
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
        if (subject == null ? !world.players().isEmpty() : world.player(subject) != null) {
            List<String> lines = new ArrayList<>();
            Consumer<String> later =
                    line -> deployment.publish(new ClusterBroadcast.Report(order.id(), order.admin(), List.of(line)));
            commands.run(new AdminCommands.Admin(order.admin(), lines::add, later), order.command(), order.arguments());
            deployment.publish(new ClusterBroadcast.Report(order.id(), order.admin(), lines));
        }
    }
}
