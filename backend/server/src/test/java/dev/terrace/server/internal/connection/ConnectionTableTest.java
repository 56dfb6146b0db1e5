package dev.terrace.server.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.folder.AccessSettings;
import dev.terrace.store.internal.folder.WorldSettings;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The limits that sockets share. The addresses are only names here, and nothing is opened. */
class ConnectionTableTest {
    private static final int MIB = 1 << 20;
    private static final int PER_ADDRESS = AccessSettings.DEFAULT.maxConnectionsPerAddress();
    private static final String SHARED = "192.0.2.1";

    private final ConnectionTable table = new ConnectionTable(WorldSettings.DEFAULT, 4 * MIB);
    private final List<String> closed = new ArrayList<>();
    private final List<String> evicted = new ArrayList<>();

    @Test
    void anAddressOrAnIpv6NetworkHasOnlySoManyPlayersBesideItsAdmins() {
        ConnectionQuota first = player("first", "2001:db8::ff");
        IntStream.range(1, PER_ADDRESS).forEach(i -> player("other", "2001:db8::" + i));

        assertThatThrownBy(() -> player("neighbour", "2001:db8::ffff"))
                .hasMessageContaining("max_connections_per_address");
        player("another network", "2001:db8:0:1::1");
        first.release();
        player("neighbour", "2001:db8::ffff");
        connect("admin", "2001:db8::ad").logIn(UserRole.ADMIN);
        IntStream.range(0, 100).forEach(i -> player("bot", "127.0.0.1"));
        assertThat(closed).isEmpty();
    }

    @Test
    void silentSocketsOfOneAddressMakeRoomForEachOtherAndLeaveALoginAlone() {
        player("player", SHARED);
        connect("admin", SHARED).saidHello();
        connect("elsewhere", "192.0.2.2");

        IntStream.range(0, 1000).forEach(i -> connect("silent", SHARED));

        int kept = PER_ADDRESS + ServerLimits.MAX_PENDING_BEYOND_ADDRESS_LIMIT - 1;
        assertThat(closed).hasSize(1000 - kept).containsOnly("silent");
    }

    @Test
    void aFullTableTakesANewSocketAtTheCostOfTheAddressWithMostWaiting() {
        connect("early", SHARED);
        int room = WorldSettings.DEFAULT.maxPlayers() + ServerLimits.MAX_CONNECTIONS_BEYOND_PLAYERS;
        IntStream.range(1, room).forEach(i -> connect("held " + i, "127.0.0.1"));

        connect("admin", "127.0.0.1").logIn(UserRole.ADMIN);

        assertThat(closed).containsExactly("held 1");
    }

    @Test
    void socketsThatFetchThePageTakeNoPlaceFromThoseThatLogIn() {
        connect("slow phone", SHARED);
        InetAddress shared = NetUtil.createInetAddressFromIpAddressString(SHARED);
        int room = WorldSettings.DEFAULT.maxPlayers() + ServerLimits.MAX_CONNECTIONS_BEYOND_PLAYERS;
        IntStream.rangeClosed(0, room)
                .forEach(i -> table.add(shared, false, () -> closed.add("page")).requestedPage());

        IntStream.range(0, PER_ADDRESS).forEach(i -> player("phone", SHARED));
        assertThat(closed).isEmpty();
    }

    @Test
    void unfinishedHandshakesAreBoundedEvenFromAProxy() {
        InetAddress proxy = NetUtil.createInetAddressFromIpAddressString(SHARED);

        IntStream.rangeClosed(0, ServerLimits.MAX_HANDSHAKES)
                .forEach(i -> table.add(proxy, true, () -> closed.add("socket " + i)));

        assertThat(closed).containsExactly("socket 0");
    }

    @Test
    void whenMemoryRunsOutThePlayerThatHoldsMostGoesAndNoBuilder() {
        ConnectionQuota builder = connect("builder", SHARED);
        builder.logIn(UserRole.BUILDER);
        builder.hold(4 * MIB);
        ConnectionQuota drained = player("drained", SHARED);
        drained.hold(4 * MIB);
        drained.hold(0);
        ConnectionQuota gone = player("gone", SHARED);
        gone.hold(4 * MIB);
        gone.release();
        player("hoarder", SHARED).hold(3 * MIB);
        connect("stranger", SHARED).hold(MIB);
        assertThat(evicted).isEmpty();

        player("modest", SHARED).hold(MIB / 8);

        assertThat(evicted).containsExactly("hoarder");
    }

    private ConnectionQuota player(String name, String address) {
        ConnectionQuota entry = connect(name, address);
        entry.logIn(UserRole.PLAYER);
        return entry;
    }

    private ConnectionQuota connect(String name, String address) {
        InetAddress from = NetUtil.createInetAddressFromIpAddressString(address);
        ConnectionTable.Entry entry = table.add(from, false, () -> closed.add(name));
        entry.requestedBy(from);
        entry.whenEvicted(reason -> evicted.add(name));
        return entry;
    }
}
