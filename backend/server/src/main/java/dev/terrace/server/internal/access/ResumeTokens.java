package dev.terrace.server.internal.access;

import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;

/**
 * Signs the resume tokens of accounts, so that any node of a cluster takes one in place of the password, whose check is
 * slow. A signature covers the {@linkplain LoginResult#markOf mark} of its account, and so is void once that has changed
 * or been banned. Any thread may call it.
 */
final class ResumeTokens {
    private static final long LIFE_TICKS =
            TimeUnit.HOURS.toSeconds(ServerLimits.RESUME_TOKEN_HOURS) * ServerLimits.TICKS_PER_SECOND;

    /** A token is the id of its connection, the tick at which it ends, and an HMAC. */
    private static final int TOKEN_BYTES = Peer.ID_BYTES + Long.BYTES + LoginKeys.BYTES;

    private final ByteString key;

    ResumeTokens(ByteString key) {
        this.key = key;
    }

    static boolean isSigned(ByteString token) {
        return token.size() == TOKEN_BYTES;
    }

    ByteString sign(ByteString connectionId, LoginResult pass, long tick) {
        return tokenOf(connectionId, tick + LIFE_TICKS, pass);
    }

    /** Whether a token that {@link #isSigned} was given to such a login, and still lasts. */
    boolean proves(ByteString token, LoginResult pass, long tick) {
        long endTick = ByteBuffer.wrap(token.toByteArray()).getLong(Peer.ID_BYTES);
        return tick < endTick && LoginKeys.areEqual(token, tokenOf(token.substring(0, Peer.ID_BYTES), endTick, pass));
    }

    private ByteString tokenOf(ByteString connectionId, long endTick, LoginResult pass) {
        ByteString head = connectionId.concat(
                ByteString.wrap(ByteBuffer.allocate(Long.BYTES).putLong(endTick).array()));
        return head.concat(LoginKeys.proofOf(key, head, pass.accountMark() + pass.name()));
    }
}
