package dev.terrace.server.internal.game;

import dev.terrace.protocol.internal.codec.GameMessage;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Veto;
import dev.terrace.server.internal.failure.FailureNotices;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.Channel;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game's listeners, of events and of messages. One may be added or cancelled while others run. */
final class Listeners {

    private record Listener(Class<?> type, Consumer<GameEvent> call) {}

    private record Receiver<T>(Channel<T> channel, BiConsumer<Player, T> call) {}

    private final GameCodeRunner runner;
    private final RegistrationList<Listener> listeners = new RegistrationList<>();
    private final RegistrationList<Receiver<?>> receivers = new RegistrationList<>();
    private final RegistrationList<Class<?>> heldBack = new RegistrationList<>();
    private final Runnable whenMovesAreWanted;

    /** {@code whenMovesAreWanted} runs when a listener of moves is added while there was none. */
    Listeners(GameCodeRunner runner, Runnable whenMovesAreWanted) {
        this.runner = runner;
        this.whenMovesAreWanted = whenMovesAreWanted;
    }

    <E extends GameEvent> Registration add(Class<E> type, Consumer<? super E> listener) {
        if (type.isAssignableFrom(GameEvent.Moved.class) && !wants(GameEvent.Moved.class)) {
            whenMovesAreWanted.run();
        }
        return listeners.add(new Listener(type, event -> listener.accept(type.cast(event))));
    }

    <T> Registration add(Channel<T> channel, BiConsumer<Player, T> listener) {
        return receivers.add(new Receiver<>(channel, listener));
    }

    boolean wants(Class<? extends GameEvent> type) {
        return listeners.find(listener -> listener.type().isAssignableFrom(type)) != null;
    }

    /**
     * Whether a saved event, which is used up when it is fired, would reach whoever it is meant for. A listener of all
     * events only watches, and does not count.
     */
    boolean canTake(Class<? extends GameEvent> type) {
        return listeners.find(listener -> listener.type().equals(type)) != null && heldBack.find(type::equals) == null;
    }

    /** Has the saved events of a type wait, until that is cancelled. */
    Registration holdBack(Class<? extends GameEvent> type) {
        return heldBack.add(type);
    }

    void fire(GameEvent event) {
        callListeners(event, () -> {});
    }

    /** Fires an event that has this veto, and returns why it is refused, or null. A listener that throws refuses it. */
    @Nullable
    String objectionTo(GameEvent event, Veto veto) {
        callListeners(event, () -> veto.cancel(Objects.requireNonNullElse(veto.reason(), FailureNotices.VETO)));
        return veto.reason();
    }

    /** Throws a {@link TerraceException} if the message does not fit its channel. One on no known channel is dropped. */
    void deliver(Player sender, GameMessage message) {
        receivers.forEach(receiver -> {
            if (message.isOn(receiver.channel())) {
                deliver(receiver, sender, message);
            }
        });
    }

    private void callListeners(GameEvent event, Runnable whenOneFails) {
        listeners.forEach(listener -> {
            if (listener.type().isInstance(event)
                    && !runner.run(
                            "a listener of " + event.getClass().getSimpleName(),
                            () -> listener.call().accept(event))) {
                whenOneFails.run();
            }
        });
    }

    private <T> void deliver(Receiver<T> receiver, Player sender, GameMessage received) {
        T message = received.read(receiver.channel());
        runner.run(
                "a listener of " + receiver.channel().name(),
                () -> receiver.call().accept(sender, message));
    }
}
