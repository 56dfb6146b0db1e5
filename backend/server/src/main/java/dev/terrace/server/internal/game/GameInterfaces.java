package dev.terrace.server.internal.game;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Answer;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.PanelListener;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.ui.OpenInterface;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.InterfaceLimits;
import dev.terrace.world.ui.InterfaceStyle;
import dev.terrace.world.ui.Panel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The dialogues and panels of all players, across their leaving and resuming, with the game's style and box selection. */
final class GameInterfaces {
    private record Dropped(PlayerInterface shown, long untilTick) {}

    private final ActorRegistry registry;
    private final Timers timers;
    private final GameCodeRunner runner;

    /** By the player's name. Only one who has been shown something has an entry. */
    private final Map<String, PlayerInterface> online = new HashMap<>();

    /** The same for those whose connections have dropped, oldest first. */
    private final Map<String, Dropped> dropped = new LinkedHashMap<>();

    private final Deque<Runnable> dueCallbacks = new ArrayDeque<>();
    private final RegistrationList<InterfaceStyle> styles = new RegistrationList<>();
    private final RegistrationList<BiConsumer<Player, List<Actor>>> selectionListeners = new RegistrationList<>();
    private InterfaceStyle style = InterfaceStyle.STOCK;

    GameInterfaces(ActorRegistry registry, Timers timers, GameCodeRunner runner) {
        this.registry = registry;
        this.timers = timers;
        this.runner = runner;
    }

    Registration ask(PlayerHandle player, Dialogue dialogue, Consumer<@Nullable Answer> callback) {
        if (player.isGone()) {
            dueCallbacks.add(() -> runner.run("the callback of a dialogue", () -> callback.accept(null)));
            return () -> {};
        }
        return openFor(player).ask(dialogue, callback);
    }

    Registration show(PlayerHandle player, String name, Panel panel, PanelListener listener) {
        if (player.isGone()) {
            listener.released();
            return () -> {};
        }
        return openFor(player).show(name, panel, listener);
    }

    void hide(PlayerHandle player, String name) {
        if (isShowing(player, name)) {
            openFor(player).hide(name);
        }
    }

    boolean isShowing(PlayerHandle player, String name) {
        PlayerInterface shown = online.get(player.name());
        return shown != null && !player.isGone() && shown.open().isShowing(name);
    }

    Registration setStyle(InterfaceStyle next) {
        return restyleWith(styles.add(next));
    }

    Registration onSelect(BiConsumer<Player, List<Actor>> listener) {
        return restyleWith(selectionListeners.add(listener));
    }

    /** Gives a player back what it had open, if its last connection dropped. */
    void admitted(PlayerHandle player) {
        sendStyle(player);
        Dropped last = dropped.remove(player.name());
        if (last == null) {
            return;
        }
        if (last.shown().player().role() == player.role()) {
            last.shown().resumeAs(player);
            attach(last.shown());
        } else {
            // What an admin was shown must not be answered by someone who no longer is one.
            dueCallbacks.add(last.shown().open()::dismissAll);
        }
    }

    /** Call it before the game hears that the player leaves, so that what the callbacks set is still saved. */
    void leaving(PlayerHandle player) {
        PlayerInterface shown = online.get(player.name());
        if (shown != null && !player.online().mayResume()) {
            runDueCallbacks();
            shown.open().dismissAll();
        }
    }

    /** Call it once the player is gone. */
    void left(PlayerHandle player) {
        PlayerInterface shown = online.remove(player.name());
        if (shown == null || shown.open().isEmpty()) {
            return;
        }
        if (player.online().mayResume()) {
            long waitTicks = (long) InterfaceLimits.RESUME_WAIT_SECONDS * GameWorld.TICKS_PER_SECOND;
            dropped.put(player.name(), new Dropped(shown, timers.clockTicks() + waitTicks));
        } else {
            shown.open().dismissAll();
        }
    }

    /** What a player has open, or null if it was never shown anything. */
    @Nullable
    OpenInterface of(PlayerHandle player) {
        PlayerInterface shown = online.get(player.name());
        return shown == null ? null : shown.open();
    }

    /** Tells the game of a selection of actors that the player sees. */
    void selected(PlayerHandle player, List<Integer> bodyIds) {
        List<Actor> actors = bodyIds.stream()
                .<Actor>map(registry::get)
                .filter(actor -> actor != null && !actor.isGone())
                .toList();
        selectionListeners.forEach(
                listener -> runner.run("a listener of selections", () -> listener.accept(player, actors)));
    }

    void endTick() {
        giveUpOnResumes(timers.clockTicks());
        runDueCallbacks();
    }

    void stop() {
        giveUpOnResumes(Long.MAX_VALUE);
        runDueCallbacks();
    }

    private void giveUpOnResumes(long tick) {
        while (!dropped.isEmpty()) {
            Iterator<Dropped> oldestFirst = dropped.values().iterator();
            Dropped oldest = oldestFirst.next();
            if (oldest.untilTick() > tick && dropped.size() <= InterfaceLimits.MAX_AWAITED_RESUMES) {
                return;
            }
            oldestFirst.remove();
            oldest.shown().open().dismissAll();
        }
    }

    /** Those that these callbacks add wait for the next tick, so that one that always asks again cannot stall this one. */
    private void runDueCallbacks() {
        for (int left = dueCallbacks.size(); left > 0 && !dueCallbacks.isEmpty(); left--) {
            dueCallbacks.removeFirst().run();
        }
    }

    private OpenInterface openFor(PlayerHandle player) {
        OpenInterface open = of(player);
        return open != null ? open : attach(new PlayerInterface(player, runner, dueCallbacks::add));
    }

    private OpenInterface attach(PlayerInterface shown) {
        online.put(shown.player().name(), shown);
        shown.player().online().disclosure().interfaceFeed().follow(shown.open());
        return shown.open();
    }

    private Registration restyleWith(Registration added) {
        restyle();
        return () -> {
            added.cancel();
            restyle();
        };
    }

    private void restyle() {
        style = InterfaceStyle.STOCK;
        styles.forEach(latest -> style = latest);
        registry.players().forEach(this::sendStyle);
    }

    private void sendStyle(PlayerHandle player) {
        player.online().disclosure().interfaceFeed().setStyle(style, !selectionListeners.isEmpty());
    }
}
