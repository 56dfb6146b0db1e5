package dev.terrace.integration;

import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What a client was sent, and what it made of that. */
final class Heard {
    private Heard() {}

    static List<Wire.ServerMessage> messages(SteppedPlayer player) {
        return player.received().stream()
                .map(bytes -> MessageParser.fromServer(bytes.toByteArray()))
                .toList();
    }

    static List<Wire.Bulk> bulk(SteppedPlayer player) {
        List<Wire.Bulk> all = new ArrayList<>();
        BulkStream stream = new BulkStream();
        messages(player).forEach(message -> stream.read(message.getBulk(), all::add));
        return all;
    }

    static List<ChunkPos> offers(SteppedPlayer player) {
        return bulk(player).stream()
                .filter(Wire.Bulk::hasChunkOffer)
                .map(bulk -> ValueCodec.chunk(bulk.getChunkOffer().getAt()))
                .toList();
    }

    /** The chunk that the client shows, or null. */
    static Chunk chunk(SteppedPlayer player, ChunkPos pos) {
        KnownChunk known = player.client().map().chunks().content(pos.key());
        return known == null ? null : known.chunk();
    }

    /** The types in a cell's first layer as the client holds them, or "" for none. */
    static String cell(SteppedPlayer player, int x, int y, int z) {
        Chunk chunk = chunk(player, ChunkPos.containing(x, y, z));
        return chunk == null
                ? ""
                : chunk.get(0, ChunkPos.cellIndex(x, y)).tiles().stream()
                        .map(Tile::type)
                        .collect(Collectors.joining(" "));
    }
}
