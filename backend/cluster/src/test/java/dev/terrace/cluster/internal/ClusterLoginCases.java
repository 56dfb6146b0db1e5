package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.net.Inbox;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.store.internal.Accounts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Names, passwords, keys, tokens and tickets mean the same on every node. {@link ClusterTest} runs these. */
interface ClusterLoginCases {
    @Test
    default void aGuestWhoSignsUpOnItsWayToAnotherMapHasItsPlayerOnEveryNode(TwoNodes cluster) {
        Guest signer = cluster.guest("signer");
        signer.client.say("/go \"map 1\"");
        signer.client.signUp().request(Ring.PASSWORD, refusal -> signer.heard.add("refusal " + refusal));
        cluster.crowd.runUntil("it is answered", () -> !signer.client.signUp().isPending());
        assertThat(signer.heard).contains("refusal null");
        cluster.arrive(signer, "map 1");
        signer.client.say("/go \"map 2\"");
        cluster.arrive(signer, "map 2");

        assertThat(cluster.crowd
                        .join(cluster.addresses.get(1), "signer", Ring.PASSWORD)
                        .client
                        .player()
                        .state()
                        .canFly())
                .isTrue();
    }

    @Test
    default void anAccountIsOnlineInOnePlaceAndAGuestKeepsItsName(TwoNodes cluster) {
        Guest first = cluster.user("ada", UserRole.PLAYER);
        first.client.say("/go \"map 3\"");
        cluster.arrive(first, "map 3");
        Guest visitor = cluster.guest("visitor");

        Guest second = cluster.crowd.join(cluster.addresses.get(0), "ADA", Ring.PASSWORD);

        assertThat(second.isOn("map 3")).isTrue();
        cluster.crowd.runUntil(
                "the first is out", () -> "the player logged in from another place".equals(first.client.endReason()));
        assertThat(cluster.crowd
                        .join(cluster.addresses.get(1), "visitor", "")
                        .client
                        .isNameTaken())
                .isTrue();
        assertThat(visitor.isIn()).isTrue();
        assertThat(cluster.crowd
                        .join(cluster.addresses.get(1), "ada", "a wrong password")
                        .client
                        .endReason())
                .contains("is wrong");
    }

    @Test
    default void aGuestsKeyFromOneNodeWorksAtAnotherAndAStrangerWithoutItIsRefused(TwoNodes cluster) {
        cluster.crowd.join(cluster.addresses.get(0), "keyholder", "").client.close();

        Wire.Goodbye refusal = firstAnswer(
                        cluster,
                        cluster.addresses.get(1),
                        Wire.Hello.newBuilder().setName("KeyHolder"))
                .getGoodbye();
        assertThat(refusal.getReason()).contains("is taken by another guest");
        // The cluster may need a moment to notice that the first connection has ended.
        List<Guest> attempts =
                new ArrayList<>(List.of(cluster.crowd.connect(cluster.addresses.get(1), "keyholder", "")));
        cluster.crowd.runUntil("the guest is back", () -> {
            Guest last = attempts.get(attempts.size() - 1);
            if (last.client.endReason() != null) {
                assertThat(last.client.endReason()).contains("is already playing");
                attempts.add(cluster.crowd.connect(cluster.addresses.get(1), "keyholder", ""));
            }
            return last.isIn();
        });
    }

    @Test
    default void aResumeTokenStandsForThePasswordOnAnyNodeUntilABanOrANewPassword(TwoNodes cluster) {
        Accounts accounts = cluster.database.openToRead().accounts();
        accounts.put(Ring.account("resumer", UserRole.PLAYER));
        accounts.put(Ring.account("other", UserRole.PLAYER));
        Supplier<ByteString> logIn = () -> {
            Wire.Goodbye sentOn = firstAnswer(
                            cluster,
                            cluster.addresses.get(0),
                            Wire.Hello.newBuilder().setName("resumer").setPassword(Ring.PASSWORD))
                    .getGoodbye();
            return firstAnswer(
                            cluster,
                            sentOn.getOnwardAddress(),
                            Wire.Hello.newBuilder().setTicket(sentOn.getTicket()))
                    .getWelcome()
                    .getResumeToken();
        };
        ByteString token = logIn.get();
        byte[] forged = token.toByteArray();
        forged[Peer.ID_BYTES] ^= 1;

        assertThat(nodesThatResume(cluster, "resumer", token)).isEqualTo(cluster.addresses);
        assertThat(nodesThatResume(cluster, "other", token)).isEmpty();
        assertThat(nodesThatResume(cluster, "resumer", ByteString.wrap(forged))).isEmpty();

        accounts.ban(new Accounts.Ban("resumer", ""));
        assertThat(nodesThatResume(cluster, "resumer", token)).isEmpty();
        accounts.pardon("resumer");
        assertThat(nodesThatResume(cluster, "resumer", token)).isEmpty();

        ByteString next = logIn.get();
        assertThat(nodesThatResume(cluster, "resumer", next)).isEqualTo(cluster.addresses);
        accounts.put(Ring.account("resumer", UserRole.PLAYER));
        assertThat(nodesThatResume(cluster, "resumer", next)).isEmpty();
    }

    @Test
    default void aTicketWorksOnce(TwoNodes cluster) {
        Wire.Goodbye sentOn = firstAnswer(
                        cluster,
                        cluster.addresses.get(0),
                        Wire.Hello.newBuilder().setName("holder"))
                .getGoodbye();
        Wire.Hello.Builder hello = Wire.Hello.newBuilder().setTicket(sentOn.getTicket());

        assertThat(firstAnswer(cluster, sentOn.getOnwardAddress(), hello).hasWelcome())
                .isTrue();
        assertThat(firstAnswer(cluster, sentOn.getOnwardAddress(), hello)
                        .getGoodbye()
                        .getReason())
                .isEqualTo("the ticket is used up or too old");
    }

    private static List<String> nodesThatResume(TwoNodes cluster, String name, ByteString token) {
        return cluster.addresses.stream()
                .filter(address -> !firstAnswer(
                                cluster,
                                address,
                                Wire.Hello.newBuilder().setName(name).setResumeToken(token))
                        .getGoodbye()
                        .getTicket()
                        .isEmpty())
                .toList();
    }

    private static Wire.ServerMessage firstAnswer(TwoNodes cluster, String address, Wire.Hello.Builder hello) {
        Inbox inbox = new Inbox();
        Link link = cluster.crowd.dialer(address).dial(inbox);
        link.send(Wire.ClientMessage.newBuilder()
                .setHello(hello.setVersion(Protocol.VERSION))
                .build()
                .toByteArray());
        List<Inbox.Arrival> answers = new ArrayList<>();
        cluster.crowd.runUntil(
                "the server answers", () -> Stream.ofNullable(inbox.poll()).anyMatch(answers::add));
        link.close();
        return answers.get(0).message();
    }
}
