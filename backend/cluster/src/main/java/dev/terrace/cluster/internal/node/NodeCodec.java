package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.wire.NodeWire;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.LoginResult;
import dev.terrace.server.internal.cluster.ChatPosition;
import dev.terrace.server.internal.cluster.ClusterBroadcast;
import dev.terrace.server.internal.cluster.MapSignal;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.media.Cue;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Point;
import java.util.UUID;

/** Converts the messages between servers to and from protobuf. */
final class NodeCodec {

    private NodeCodec() {}

    static MapAddress addressOf(NodeWire.ToMap message) {
        return new MapAddress(message.getMap(), message.getStoredMap());
    }

    static NodeWire.ToMap encode(MapAddress to, Ticket ticket) {
        LoginResult pass = ticket.pass();
        NodeWire.TicketRequest.Builder wire = NodeWire.TicketRequest.newBuilder()
                .setName(pass.name())
                .setRole(pass.role().name())
                .setProven(pass.proven())
                .setAccountMark(pass.accountMark())
                .setStage(ticket.stage().name());
        ChatPosition heard = ticket.heard();
        if (heard != null) {
            wire.getHeardBuilder().setSinceTick(heard.sinceTick()).putAllLastNumbers(heard.lastNumbers());
        }
        return envelopeFor(to).setTicketRequest(wire).build();
    }

    /**
     * The login result gets no revision of the accounts, so that the server which redeems the ticket checks it again.
     */
    static Ticket decode(NodeWire.TicketRequest wire) {
        return new Ticket(
                new LoginResult(
                        wire.getName(), UserRole.valueOf(wire.getRole()), wire.getProven(), wire.getAccountMark(), -1),
                Ticket.Stage.valueOf(wire.getStage()),
                wire.hasHeard()
                        ? new ChatPosition(
                                wire.getHeard().getSinceTick(), wire.getHeard().getLastNumbersMap())
                        : null);
    }

    static NodeWire.ToMap encode(MapAddress to, MapSignal signal) {
        NodeWire.ToMap.Builder wire = envelopeFor(to);
        if (signal instanceof MapSignal.Wake) {
            wire.setWake(true);
        } else if (signal instanceof MapSignal.ShowEffect show) {
            Cue.Effect effect = show.effect();
            wire.setEffect(encodeCue(effect.sprite(), effect.at(), effect.z()));
        } else if (signal instanceof MapSignal.PlaySound play) {
            Cue.Sound sound = play.sound();
            wire.setSound(encodeCue(sound.name(), sound.at(), sound.z()).setRadiusCells(sound.radiusCells()));
        }
        return wire.build();
    }

    static MapSignal signalIn(NodeWire.ToMap wire) {
        return switch (wire.getKindCase()) {
            case WAKE -> new MapSignal.Wake();
            case EFFECT -> {
                NodeWire.Cue cue = wire.getEffect();
                yield new MapSignal.ShowEffect(
                        new Cue.Effect(cue.getName(), new Point(cue.getX(), cue.getY()), cue.getZ()));
            }
            case SOUND -> {
                NodeWire.Cue cue = wire.getSound();
                yield new MapSignal.PlaySound(new Cue.Sound(
                        cue.getName(), new Point(cue.getX(), cue.getY()), cue.getZ(), cue.getRadiusCells()));
            }
            case TICKET_REQUEST, KIND_NOT_SET -> throw new TerraceException("a signal is of no known kind");
        };
    }

    static NodeWire.ToAll encode(String fromMap, ClusterBroadcast message) {
        NodeWire.ToAll.Builder wire = NodeWire.ToAll.newBuilder().setFromMap(fromMap);
        if (message instanceof ClusterBroadcast.Line line) {
            wire.getLineBuilder()
                    .setNode(line.node())
                    .setNumber(line.number())
                    .setTick(line.tick())
                    .setSpeaker(line.speaker())
                    .setText(line.text())
                    .setTeam(line.team());
        } else if (message instanceof ClusterBroadcast.Order order) {
            wire.getOrderBuilder()
                    .setId(order.id().toString())
                    .setAdmin(order.admin())
                    .setCommand(order.command())
                    .addAllArguments(order.arguments());
        } else if (message instanceof ClusterBroadcast.Report report) {
            wire.getReportBuilder()
                    .setOrderId(report.orderId().toString())
                    .setAdmin(report.admin())
                    .addAllLines(report.lines());
        }
        return wire.build();
    }

    static ClusterBroadcast decode(NodeWire.ToAll wire) {
        NodeWire.ToAll.Line line = wire.getLine();
        NodeWire.ToAll.Order order = wire.getOrder();
        NodeWire.ToAll.Report report = wire.getReport();
        return switch (wire.getKindCase()) {
            case LINE ->
                new ClusterBroadcast.Line(
                        line.getNode(),
                        line.getNumber(),
                        line.getTick(),
                        line.getSpeaker(),
                        line.getText(),
                        line.getTeam());
            case ORDER ->
                new ClusterBroadcast.Order(
                        UUID.fromString(order.getId()), order.getAdmin(), order.getCommand(), order.getArgumentsList());
            case REPORT ->
                new ClusterBroadcast.Report(
                        UUID.fromString(report.getOrderId()), report.getAdmin(), report.getLinesList());
            case KIND_NOT_SET -> throw new TerraceException("a broadcast is of no known kind");
        };
    }

    private static NodeWire.ToMap.Builder envelopeFor(MapAddress to) {
        return NodeWire.ToMap.newBuilder().setMap(to.name()).setStoredMap(to.storedName());
    }

    private static NodeWire.Cue.Builder encodeCue(String name, Point at, int z) {
        return NodeWire.Cue.newBuilder().setName(name).setX(at.x()).setY(at.y()).setZ(z);
    }
}
