package dev.terrace.server.internal.game;

import dev.terrace.server.game.Answer;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.PanelListener;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.actor.ServerActor;
import dev.terrace.world.game.Channel;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.Panel;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A player who is on another server. It behaves as one who has left: it can be read, and is shown nothing. */
final class AbsentPlayer extends ActorHandle implements Player {
    private final UserRole role;
    private final Timers timers;

    AbsentPlayer(ServerActor actor, UserRole role, HandleContext context) {
        super(actor, context);
        this.role = role;
        timers = context.timers();
    }

    @Override
    public UserRole role() {
        return role;
    }

    @Override
    public boolean isInTransit() {
        return false;
    }

    @Override
    public void tell(String text) {}

    @Override
    public <T> void send(Channel<T> channel, T message) {}

    @Override
    public void playSound(String sound) {}

    @Override
    public void setMusic(@Nullable String sound) {
        throw hasLeft();
    }

    @Override
    public void teleport(GameMap map, CellPos to) {
        throw hasLeft();
    }

    @Override
    public void kick(String reason) {}

    @Override
    public Registration ask(Dialogue dialogue, Consumer<@Nullable Answer> callback) {
        return timers.add(1, false, () -> callback.accept(null));
    }

    @Override
    public Registration show(String name, Panel panel, PanelListener listener) {
        return () -> {};
    }

    @Override
    public void hide(String name) {}

    @Override
    public boolean isShowing(String name) {
        return false;
    }
}
