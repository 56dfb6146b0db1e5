package dev.terrace.server.internal.game;

import dev.terrace.server.game.Player;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.server.internal.ui.OpenInterface;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;

/**
 * Ties what a player has open to its handle. Both outlive a dropped connection, although the game hears of a leave and a
 * join, and gets a new handle.
 *
 * <p>A callback from before the drop has captured the old handle. If that stayed gone, Buy would hand out the goods and
 * take no gold. So while such a callback runs, and only then, the old handles stand for the present login.
 */
final class PlayerInterface implements OpenInterface.Caller {
    private final OpenInterface open = new OpenInterface(this);
    private final GameCodeRunner runner;
    private final Consumer<Runnable> soon;

    /** Held weakly, since one that no callback has captured needs no standing in. */
    private final Set<PlayerHandle> formerHandles = Collections.newSetFromMap(new WeakHashMap<>());

    private PlayerHandle player;

    PlayerInterface(PlayerHandle player, GameCodeRunner runner, Consumer<Runnable> soon) {
        this.player = player;
        this.runner = runner;
        this.soon = soon;
    }

    OpenInterface open() {
        return open;
    }

    PlayerHandle player() {
        return player;
    }

    void resumeAs(PlayerHandle next) {
        formerHandles.add(player);
        player = next;
    }

    @Override
    public void call(String what, Consumer<Player> callback) {
        IdentityHashMap<PlayerHandle, OnlinePlayer> own = new IdentityHashMap<>();
        formerHandles.forEach(former -> own.put(former, former.standFor(player.online())));
        try {
            runner.run(what, () -> callback.accept(player));
        } finally {
            own.forEach(PlayerHandle::standFor);
        }
    }

    @Override
    public void callSoon(String what, Consumer<Player> callback) {
        soon.accept(() -> call(what, callback));
    }
}
