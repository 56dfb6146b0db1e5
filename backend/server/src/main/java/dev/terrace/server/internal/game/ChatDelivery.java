package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.cluster.ChatLog;
import dev.terrace.server.internal.cluster.ChatPosition;
import dev.terrace.server.internal.cluster.ClusterBroadcast;
import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.player.OnlinePlayer;

/** Shows each player the world's chat and broadcasts once and in order, also across a change of servers. Tick thread only. */
final class ChatDelivery {
    private final ActorRegistry registry;
    private final Timers timers;
    private final Deployment deployment;
    private final ChatLog log;
    private final ChatLog.Reader reader;

    ChatDelivery(ActorRegistry registry, Timers timers, Deployment deployment) {
        this.registry = registry;
        this.timers = timers;
        this.deployment = deployment;
        log = deployment.chatLog();
        reader = log.newReader();
    }

    /** {@code team} is empty if it is for everyone. */
    void say(String speaker, String text, String team) {
        log.say(timers.clockTicks(), speaker, text, team, deployment::publish);
        showNewLines();
    }

    void broadcast(String text) {
        say("", text, "");
    }

    /** Shows a text to the players of this server alone. */
    void tellThoseHere(String text) {
        registry.players().forEach(player -> player.tell(text));
    }

    void showNewLines() {
        reader.readNew(line -> registry.players().forEach(player -> {
            if (!requireNonNull(player.online().heard()).isPast(line)) {
                show(line, player);
            }
        }));
    }

    /** Shows a player who comes from another server what was said on its way. One who logs in hears only what follows. */
    void admit(PlayerHandle player) {
        ChatPosition heard = player.online().heard();
        if (heard == null) {
            heard = new ChatPosition(timers.clockTicks(), reader.lastNumbers());
        } else {
            for (ClusterBroadcast.Line line : log.missedAt(heard)) {
                show(line, player);
                heard = heard.after(line);
            }
        }
        player.online().setHeard(heard);
    }

    /** Notes how far a player has heard, once it hears no more here. */
    void release(PlayerHandle player) {
        OnlinePlayer online = player.online();
        online.setHeard(requireNonNull(online.heard()).after(reader.lastNumbers()));
    }

    private static void show(ClusterBroadcast.Line line, PlayerHandle player) {
        boolean teamOnly = !line.team().isEmpty();
        if (line.speaker().isEmpty()) {
            player.tell(line.text());
        } else if (!teamOnly || player.team().equals(line.team())) {
            player.online().disclosure().chat(line.speaker(), line.text(), teamOnly);
        }
    }
}
