package dev.terrace.cluster.internal.node;

import com.google.protobuf.ByteString;
import dev.terrace.cluster.internal.wire.NodeWire;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.LoginResult;
import dev.terrace.server.internal.cluster.ClusterBroadcast;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.media.Cue;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import java.util.UUID;
import java.util.stream.Collectors;

/** Converts the messages between servers to and from protobuf. */
final class NodeCodec {

    private NodeCodec() {}

    static MapAddress addressOf(NodeWire.ToMap message) {
        return new MapAddress(message.getMap(), message.getStoredMap());
    }

    static NodeWire.ToMap encode(MapAddress to, Ticket ticket) {
        LoginResult pass = ticket.pass();
        return envelopeFor(to)
                .setTicketRequest(NodeWire.TicketRequest.newBuilder()
                        .setName(pass.name())
                        .setRole(pass.role().name())
                        .setProven(pass.proven())
                        .setAccountMark(pass.accountMark())
                        .setStage(ticket.stage().name()))
                .build();
    }

    /**
     * The login result gets no revision of the accounts, so that the server which redeems the ticket checks it again.
     */
    static Ticket decode(NodeWire.TicketRequest wire) {
        return new Ticket(
                new LoginResult(
                        wire.getName(), UserRole.valueOf(wire.getRole()), wire.getProven(), wire.getAccountMark(), -1),
                Ticket.Stage.valueOf(wire.getStage()));
    }

    static NodeWire.ToMap encode(MapAddress to, MapRequest request) {
        NodeWire.ToMap.Builder wire = envelopeFor(to);
        if (request instanceof MapRequest.Change change) {
            wire.setEdit(ByteString.copyFrom(Wire.ClientMessage.newBuilder()
                    .addEdits(EditCodec.encode(UUID.randomUUID(), change.edit()))
                    .build()
                    .toByteArray()));
        } else if (request instanceof MapRequest.Spawn spawn) {
            wire.setSpawn(encode(spawn.kind(), spawn.at())
                    .setId(spawn.id().toString())
                    .setSaved(spawn.saved()));
        } else if (request instanceof MapRequest.AddSpawner add) {
            Spawner spawner = add.spawner();
            wire.getAddSpawnerBuilder()
                    .setHome(encode(spawner.kind(), spawner.home()))
                    .setCount(spawner.count())
                    .setWanderCells(spawner.wanderCells())
                    .setRespawnTicks(spawner.respawnTicks());
        } else if (request instanceof MapRequest.SetLight set) {
            wire.setSetLight(NodeWire.SetLight.newBuilder()
                    .setZ(set.z())
                    .setLevel(set.light().level())
                    .setTint(set.light().tintRgb())
                    .setFadeTicks(set.fadeTicks()));
        } else if (request instanceof MapRequest.Wake) {
            wire.setWake(true);
        } else if (request instanceof MapRequest.ShowEffect show) {
            Cue.Effect effect = show.effect();
            wire.setEffect(encodeCue(effect.sprite(), effect.at(), effect.z()));
        } else if (request instanceof MapRequest.PlaySound play) {
            Cue.Sound sound = play.sound();
            wire.setSound(encodeCue(sound.name(), sound.at(), sound.z()).setRadiusCells(sound.radiusCells()));
        } else if (request instanceof MapRequest.Launch launch) {
            wire.setLaunch(encodeShot(launch.shot()));
        } else if (request instanceof MapRequest.DropInstance) {
            wire.setDropInstance(true);
        } else if (request instanceof MapRequest.DropWhenEmpty drop) {
            wire.setDropWhenEmpty(drop.ticks());
        }
        return wire.build();
    }

    static MapRequest requestIn(NodeWire.ToMap wire) {
        NodeWire.Spawner spawner = wire.getAddSpawner();
        return switch (wire.getKindCase()) {
            case EDIT ->
                new MapRequest.Change(EditCodec.decode(
                        MessageParser.fromClient(wire.getEdit().toByteArray()).getEdits(0)));
            case SPAWN ->
                new MapRequest.Spawn(
                        idOf(wire.getSpawn()),
                        kindOf(wire.getSpawn()),
                        cellOf(wire.getSpawn()),
                        wire.getSpawn().getSaved());
            case ADD_SPAWNER ->
                new MapRequest.AddSpawner(new Spawner(
                        kindOf(spawner.getHome()),
                        cellOf(spawner.getHome()),
                        spawner.getCount(),
                        spawner.getWanderCells(),
                        spawner.getRespawnTicks()));
            case SET_LIGHT -> {
                NodeWire.SetLight set = wire.getSetLight();
                yield new MapRequest.SetLight(
                        set.getZ(), new AmbientLight(set.getLevel(), set.getTint()), set.getFadeTicks());
            }
            case WAKE -> new MapRequest.Wake();
            case EFFECT -> {
                NodeWire.Cue cue = wire.getEffect();
                yield new MapRequest.ShowEffect(
                        new Cue.Effect(cue.getName(), new Point(cue.getX(), cue.getY()), cue.getZ()));
            }
            case SOUND -> {
                NodeWire.Cue cue = wire.getSound();
                yield new MapRequest.PlaySound(new Cue.Sound(
                        cue.getName(), new Point(cue.getX(), cue.getY()), cue.getZ(), cue.getRadiusCells()));
            }
            case DROP_WHEN_EMPTY -> new MapRequest.DropWhenEmpty(wire.getDropWhenEmpty());
            case LAUNCH -> new MapRequest.Launch(shotIn(wire.getLaunch()));
            case DROP_INSTANCE -> new MapRequest.DropInstance();
            case TICKET_REQUEST, KIND_NOT_SET -> throw new TerraceException("a request is of no known kind");
        };
    }

    static NodeWire.ToAll encode(String fromMap, ClusterBroadcast message) {
        NodeWire.ToAll.Builder wire = NodeWire.ToAll.newBuilder().setFromMap(fromMap);
        if (message instanceof ClusterBroadcast.Chat chat) {
            wire.getChatBuilder()
                    .setSpeaker(chat.speaker())
                    .setText(chat.text())
                    .setTeam(chat.team());
        } else if (message instanceof ClusterBroadcast.Broadcast broadcast) {
            wire.setBroadcast(broadcast.text());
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
        NodeWire.ToAll.Order order = wire.getOrder();
        NodeWire.ToAll.Report report = wire.getReport();
        return switch (wire.getKindCase()) {
            case CHAT ->
                new ClusterBroadcast.Chat(
                        wire.getChat().getSpeaker(),
                        wire.getChat().getText(),
                        wire.getChat().getTeam());
            case BROADCAST -> new ClusterBroadcast.Broadcast(wire.getBroadcast());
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

    private static NodeWire.Spawn.Builder encode(NpcKind kind, CellPos at) {
        return NodeWire.Spawn.newBuilder()
                .setName(kind.name())
                .setAppearance(kind.appearance())
                .setSizeCells(kind.sizeCells())
                .addAllTerrains(kind.terrains().stream().map(Terrain::name).toList())
                .setFlies(kind.flies())
                .setX(at.x())
                .setY(at.y())
                .setZ(at.z());
    }

    private static UUID idOf(NodeWire.Spawn wire) {
        return wire.getId().isEmpty() ? UUID.randomUUID() : UUID.fromString(wire.getId());
    }

    private static NpcKind kindOf(NodeWire.Spawn wire) {
        return new NpcKind(
                wire.getName(),
                wire.getAppearance(),
                wire.getSizeCells(),
                wire.getTerrainsList().stream().map(Terrain::valueOf).collect(Collectors.toSet()),
                wire.getFlies());
    }

    private static CellPos cellOf(NodeWire.Spawn wire) {
        return new CellPos(wire.getX(), wire.getY(), wire.getZ());
    }

    private static NodeWire.Cue.Builder encodeCue(String name, Point at, int z) {
        return NodeWire.Cue.newBuilder().setName(name).setX(at.x()).setY(at.y()).setZ(z);
    }

    private static NodeWire.Launch.Builder encodeShot(Shot shot) {
        Ray ray = shot.ray();
        return NodeWire.Launch.newBuilder()
                .setX(ray.from().x())
                .setY(ray.from().y())
                .setZ(ray.z())
                .setToX(ray.to().x())
                .setToY(ray.to().y())
                .setToZ(ray.toZ())
                .setRadiusCells(ray.radiusCells())
                .setCellsPerSecond(shot.cellsPerSecond())
                .setRangeCells(shot.rangeCells())
                .setSprite(shot.sprite())
                .setLobbed(shot.lobbed());
    }

    private static Shot shotIn(NodeWire.Launch wire) {
        Ray ray = new Ray(
                new Point(wire.getX(), wire.getY()),
                wire.getZ(),
                new Point(wire.getToX(), wire.getToY()),
                wire.getToZ(),
                wire.getRadiusCells());
        return new Shot(ray, wire.getCellsPerSecond(), wire.getRangeCells(), wire.getSprite(), wire.getLobbed());
    }
}
