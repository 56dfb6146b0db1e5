package dev.terrace.desktop.internal.game;

import dev.terrace.client.internal.ClientEvents;
import dev.terrace.desktop.game.ClientEvent;
import dev.terrace.protocol.internal.codec.GameMessage;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.Channel;
import dev.terrace.world.internal.PlainText;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Queues events from the server, so that the game gets them only after it has started, and never in the middle of a
 * client update.
 */
public final class ClientEventQueue implements ClientEvents {
    private static final Logger LOG = LoggerFactory.getLogger(ClientEventQueue.class);

    private final Queue<Object> waiting = new ArrayDeque<>();
    // The list is copied on write because a handler may add another.
    private final List<Consumer<Object>> handlers = new CopyOnWriteArrayList<>();

    @Override
    public void onRefused(int sequence, String code, String message) {
        add(new ClientEvent.Refused(code, message));
    }

    @Override
    public void onNotice(String text) {
        add(new ClientEvent.Notice(text));
    }

    @Override
    public void onChat(String speaker, String text, boolean teamOnly) {
        add(new ClientEvent.Chat(speaker, text, teamOnly));
    }

    @Override
    public void onGameMessage(GameMessage message) {
        add(message);
    }

    @Override
    public void onFell(int levels) {
        add(new ClientEvent.Fell(levels));
    }

    void add(Object event) {
        waiting.add(event);
    }

    <E> void on(Class<E> type, Consumer<? super E> handler) {
        handlers.add(event -> {
            if (type.isInstance(event)) {
                handler.accept(type.cast(event));
            }
        });
    }

    <T> void onMessage(Channel<T> channel, Consumer<? super T> handler) {
        on(GameMessage.class, message -> {
            if (message.isOn(channel)) {
                decode(channel, message).ifPresent(handler);
            }
        });
    }

    void dispatch() {
        for (Object event; (event = waiting.poll()) != null; ) {
            for (Consumer<Object> handler : handlers) {
                handler.accept(event);
            }
        }
    }

    private static <T> Optional<T> decode(Channel<T> channel, GameMessage message) {
        try {
            return Optional.of(message.read(channel));
        } catch (TerraceException e) {
            LOG.warn("A message from the server is dropped: {}", PlainText.of(String.valueOf(e.getMessage())));
            return Optional.empty();
        }
    }
}
