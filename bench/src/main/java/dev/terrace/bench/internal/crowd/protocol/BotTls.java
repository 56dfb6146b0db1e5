package dev.terrace.bench.internal.crowd.protocol;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.load.BotProtocol;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Direction;
import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.Function;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLEngineResult.HandshakeStatus;
import javax.net.ssl.SSLException;

/** TLS for the bots of one driver. They run on one thread, so they share its buffers. */
public final class BotTls {
    private static final int MAX_RECORD_BYTES = 32 << 10;
    private static final int MAX_UNFINISHED_BYTES = 4 << 20;
    private static final byte[] NOTHING = {};

    private final SslContext context;
    private final ByteBuffer encrypted = ByteBuffer.allocate(MAX_RECORD_BYTES);
    private final ByteBuffer decrypted = ByteBuffer.allocate(MAX_UNFINISHED_BYTES);

    /** The bots trust this certificate alone. */
    public BotTls(Path certificate) throws SSLException {
        context = SslContextBuilder.forClient()
                .trustManager(certificate.toFile())
                .endpointIdentificationAlgorithm(null)
                .build();
    }

    /** Carries a bot's protocol over TLS. */
    public BotProtocol secure(BotContext bot, Function<BotContext, BotProtocol> protocols) {
        return new Session(bot, protocols);
    }

    private final class Session implements BotProtocol {
        private final SSLEngine engine = context.newEngine(ByteBufAllocator.DEFAULT);
        private final BotContext bot;
        private final BotProtocol inner;
        private byte[] unfinished = NOTHING;
        private boolean greeted;

        Session(BotContext bot, Function<BotContext, BotProtocol> protocols) {
            this.bot = bot;
            inner = protocols.apply(new BotContext(bot.number(), bot.x(), bot.y(), this::send, bot.seenPlayers()));
        }

        @Override
        public void greet() {
            send(ByteBuffer.wrap(NOTHING));
        }

        @Override
        public void read(ByteBuffer in) {
            decrypted.clear().put(unfinished);
            while (in.hasRemaining() && decryptRecord(in)) {
                continueHandshake();
            }
            inner.read(decrypted.flip());
            unfinished = decrypted.hasRemaining() ? BotProtocol.take(decrypted) : NOTHING;
        }

        @Override
        public boolean isPlaying() {
            return inner.isPlaying();
        }

        @Override
        public boolean mayStep() {
            return inner.mayStep();
        }

        @Override
        public boolean awaitsAnswer() {
            return inner.awaitsAnswer();
        }

        @Override
        public void step(Direction direction, int x, int y) {
            inner.step(direction, x, y);
        }

        /** Returns false if the record is not whole yet. */
        private boolean decryptRecord(ByteBuffer in) {
            try {
                SSLEngineResult.Status status = engine.unwrap(in, decrypted).getStatus();
                if (status != SSLEngineResult.Status.OK && status != SSLEngineResult.Status.BUFFER_UNDERFLOW) {
                    throw new TerraceException("a bot's TLS has ended: " + status);
                }
                return status == SSLEngineResult.Status.OK;
            } catch (SSLException e) {
                throw new TerraceException("a bot cannot decrypt: " + e.getMessage(), e);
            }
        }

        private void continueHandshake() {
            for (HandshakeStatus next; (next = engine.getHandshakeStatus()) != HandshakeStatus.NOT_HANDSHAKING; ) {
                switch (next) {
                    case NEED_TASK -> engine.getDelegatedTask().run();
                    case NEED_WRAP -> send(ByteBuffer.wrap(NOTHING));
                    default -> {
                        return;
                    }
                }
            }
            if (!greeted) {
                greeted = true;
                inner.greet();
            }
        }

        private void send(ByteBuffer plain) {
            try {
                do {
                    if (engine.wrap(plain, encrypted.clear()).getStatus() != SSLEngineResult.Status.OK) {
                        throw new TerraceException("a bot's TLS has ended");
                    }
                    bot.send(encrypted.flip());
                } while (plain.hasRemaining());
            } catch (SSLException e) {
                throw new TerraceException("a bot cannot encrypt: " + e.getMessage(), e);
            }
        }
    }
}
