package dev.terrace.cluster.internal.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.LoginResult;
import dev.terrace.server.internal.cluster.ChatPosition;
import dev.terrace.server.internal.cluster.ClusterBroadcast;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.MapSignal;
import dev.terrace.server.internal.cluster.RequestCodec;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.media.Cue;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class NodeCodecTest {
    @Test
    void allThatServersSayComesThrough() {
        NpcKind kind = NpcKind.of("eel", "fish")
                .withSizeCells(2)
                .withTerrains(Set.of(Terrain.WATER))
                .flying();
        CellPos at = new CellPos(-1, 2, -3);
        UUID id = new UUID(1, 2);
        Ticket ticket = new Ticket(
                new LoginResult("Zoë", UserRole.BUILDER, true, "mark", -1),
                Ticket.Stage.IN_TRANSIT,
                new ChatPosition(9, Map.of(-1L, 2L, 3L, 4L)));
        MapAddress to = new MapAddress("crypt", "cave");
        Shot shot = new Shot(new Ray(new Point(-1, 2), 3, new Point(4, -5), 2, 0.5), 6, 7, "arrow", true);
        MapRequest.Shooter archer =
                new MapRequest.Shooter(id, ActorState.newcomer("Zoë", "main", at), 1, UserRole.PLAYER);

        for (MapRequest request : List.of(
                new MapRequest.Change(Edit.setCell(at, 1, TileStack.of("sand")), "main"),
                new MapRequest.Refusal("cave", new Edit.RemoveObject(3), "it is gone"),
                new MapRequest.ChangeTileset(new Edit.SwapTiles(TileCatalog.EMPTY, TileCatalog.EMPTY)),
                MapRequest.of(MapEntry.timer("bell", 7, new Property.Real(0.1))),
                MapRequest.of(MapEntry.removal(MapEntry.Kind.DATA, "round")),
                new MapRequest.Spawn(UUID.randomUUID(), kind, at, true),
                new MapRequest.AddSpawner(new Spawner(kind, at, 2, 3, 4)),
                new MapRequest.SetLight(-1, new AmbientLight(40, 0x8090ff), 200),
                new MapRequest.OpenInstance(),
                new MapRequest.InstanceEnded(),
                new MapRequest.DropWhenEmpty(0),
                new MapRequest.Launch(shot, null, Map.of()),
                new MapRequest.Launch(shot, archer, Map.of("harm", new Property.Whole(3))),
                new MapRequest.DropInstance())) {
            assertThat(RequestCodec.decode(RequestCodec.encode(request))).isEqualTo(request);
        }
        for (MapSignal signal : List.of(
                new MapSignal.ShowEffect(new Cue.Effect("spark", new Point(-1, 2), 3)),
                new MapSignal.PlaySound(new Cue.Sound("hit", new Point(4, -5), -1, 7.5)),
                new MapSignal.Wake())) {
            assertThat(NodeCodec.signalIn(NodeCodec.encode(to, signal))).isEqualTo(signal);
        }
        for (ClusterBroadcast news : List.of(
                new ClusterBroadcast.Line(-1, 2, 3, "a", "b", "c"),
                new ClusterBroadcast.Line(0, 1, 0, "", "", ""),
                new ClusterBroadcast.Order(id, "a", "/kick", List.of("b")),
                new ClusterBroadcast.Report(id, "a", List.of()))) {
            assertThat(NodeCodec.decode(NodeCodec.encode("main", news))).isEqualTo(news);
        }
        for (Ticket each : List.of(ticket, new Ticket(ticket.pass(), Ticket.Stage.LOGGED_IN, null))) {
            assertThat(NodeCodec.decode(NodeCodec.encode(to, each).getTicketRequest()))
                    .isEqualTo(each);
        }
        assertThat(NodeCodec.addressOf(NodeCodec.encode(to, ticket))).isEqualTo(to);
    }
}
