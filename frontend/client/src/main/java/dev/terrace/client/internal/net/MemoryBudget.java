package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.proto.ProtoMessage;
import dev.terrace.world.TerraceException;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The heap that a server may make its client spend, by estimates that err on the high side. Whatever grows with what
 * a server sends is booked here. Any thread may call it.
 */
public final class MemoryBudget {
    /** The most that one byte of a message grows to when it is decoded. */
    private static final int DECODED_BYTES_PER_BYTE = 32;

    /** The entries and headers around anything that is kept. */
    public static final int OVERHEAD_BYTES = 256;

    private final long maxBytes;
    private final Map<String, Account> accounts = new LinkedHashMap<>();
    private long spentBytes;
    private boolean exceeded;

    public MemoryBudget(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** What a message takes once it is decoded. */
    public static long bytesOf(ProtoMessage message) {
        return OVERHEAD_BYTES + (long) DECODED_BYTES_PER_BYTE * message.getSerializedSize();
    }

    /** The account for one use, such as "tile types". */
    public synchronized Account account(String use) {
        return accounts.computeIfAbsent(use, key -> new Account(key));
    }

    public synchronized boolean wasExceeded() {
        return exceeded;
    }

    public synchronized long spentBytes() {
        return spentBytes;
    }

    private synchronized void book(Account account, long bytes) {
        account.bytes += bytes;
        spentBytes += bytes;
        if (bytes > 0 && spentBytes > maxBytes) {
            exceeded = true;
            Account largest = Collections.max(accounts.values(), Comparator.comparingLong(each -> each.bytes));
            throw new TerraceException("the server sent more than fits in " + (maxBytes >> 20) + " MiB, most of it "
                    + largest.use + "; if you trust it, give Java more memory with -Xmx");
        }
    }

    /** The part that one use has. Spending past the budget throws a {@link TerraceException}. */
    public final class Account {
        private final String use;
        private long bytes;

        private Account(String use) {
            this.use = use;
        }

        public long spentBytes() {
            synchronized (MemoryBudget.this) {
                return bytes;
            }
        }

        /** A negative amount is given back. */
        public void spend(long bytes) {
            book(this, bytes);
        }

        public void refund(long bytes) {
            book(this, -bytes);
        }
    }
}
