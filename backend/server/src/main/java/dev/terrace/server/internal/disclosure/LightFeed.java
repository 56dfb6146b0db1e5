package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.codec.LightCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.world.map.Level;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;

/** Tells one client of the light that the game has set, on those levels only that it has been sent. */
final class LightFeed {
    private final RunningMap map;
    private final DefinitionFeed definitions;
    private final Int2LongOpenHashMap toldSerials = new Int2LongOpenHashMap();

    LightFeed(RunningMap map, DefinitionFeed definitions) {
        this.map = map;
        this.definitions = definitions;
    }

    void write(ServerMessageWriter out, ChunkScope scope) {
        for (int z = scope.lowestLevel(); z <= scope.highestLevel(); z++) {
            long serial = map.lights().serialOf(z);
            Level level = serial == toldSerials.get(z) ? null : map.definition().level(z);
            if (level != null && definitions.hasSentLevel(z)) {
                toldSerials.put(z, serial);
                out.message(
                        Wire.ServerMessage.LIGHTS_FIELD_NUMBER,
                        LightCodec.encode(z, map.lights().fadeOf(level)));
            }
        }
    }
}
