package dev.terrace.bench.internal.crowd.protocol;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.load.BotProtocol;
import dev.terrace.world.space.Direction;
import java.nio.ByteBuffer;
import java.util.function.Function;

/** Carries a protocol of whole messages over a WebSocket. */
public final class WebSocketBotProtocol implements BotProtocol {
    private final WebSocketFraming socket;
    private final BotProtocol messages;

    public WebSocketBotProtocol(BotContext context, Function<BotContext, BotProtocol> protocols) {
        socket = new WebSocketFraming(context);
        messages = protocols.apply(new BotContext(
                context.number(),
                context.x(),
                context.y(),
                message -> socket.send(BotProtocol.take(message)),
                context.seenPlayers()));
    }

    @Override
    public void greet() {
        socket.connect("/");
    }

    @Override
    public void read(ByteBuffer in) {
        socket.read(in, messages::greet, message -> messages.read(ByteBuffer.wrap(message)));
    }

    @Override
    public boolean isPlaying() {
        return messages.isPlaying();
    }

    @Override
    public boolean mayStep() {
        return messages.mayStep();
    }

    @Override
    public boolean awaitsAnswer() {
        return messages.awaitsAnswer();
    }

    @Override
    public void step(Direction direction, int x, int y) {
        messages.step(direction, x, y);
    }
}
