package dev.terrace.store.internal.folder;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.HeapShare;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What {@code world.toml} says.
 *
 * @param startMap where new players start, or null for the first map
 * @param viewRadiusCells how far actors see each other
 * @param viewDistanceCells the farthest that terrain is sent, whatever a client asks for
 * @param chunkMemoryMib the budget for chunks in the server's memory
 */
public record WorldSettings(
        @Nullable String startMap,
        int maxPlayers,
        int stepTicks,
        int viewRadiusCells,
        int viewDistanceCells,
        int chunkMemoryMib,
        AccessSettings access,
        PageSettings page) {
    private static final int USUAL_CHUNK_MEMORY_MIB = 256;
    private static final HeapShare MOST_DEFAULT_CHUNK_MEMORY = new HeapShare(20);

    public static final WorldSettings DEFAULT = new WorldSettings(
            null, 4096, 4, 24, 160, defaultChunkMemoryMib(), AccessSettings.DEFAULT, PageSettings.DEFAULT);

    /** Where new players start. Throws a {@link TerraceException} if the world has no such map. */
    public String startMapAmong(List<String> names) {
        if (names.isEmpty()) {
            throw new TerraceException("the world has no map");
        }
        if (startMap != null && !names.contains(startMap)) {
            throw new TerraceException(
                    "world.toml: start_map is " + startMap + ", but the maps are " + String.join(", ", names));
        }
        return startMap != null ? startMap : names.get(0);
    }

    private static int defaultChunkMemoryMib() {
        return (int) Math.max(1, Math.min(USUAL_CHUNK_MEMORY_MIB, MOST_DEFAULT_CHUNK_MEMORY.bytes() >> 20));
    }

    static String template() {
        return String.format(
                Locale.ROOT,
                """
            # Each setting is shown with its default. Remove the # to change one.

            # What a browser shows above the game. By default it is the name of this folder.
            # title = "My world"

            # Where new players start. By default it is the first map.
            # start_map = "main"

            # max_players = %d

            # Ticks that a step takes. There are 20 in a second.
            # step_ticks = %d

            # How far actors see each other, in cells.
            # view_radius_cells = %d

            # The farthest that terrain is sent, in cells, whatever a client asks for.
            # view_distance_cells = %d

            # The server's budget for chunks in memory. By default it is at most a fifth of Java's heap.
            # chunk_memory_mib = %d

            # Whether one may play without an account.
            # guests = true

            # Whether a guest may make itself an account, and so play from another device.
            # sign_up = false

            # It does not hold for loopback, or for an admin.
            # max_connections_per_address = %d

            # The link that players open. It is needed only for a name that no certificate proves.
            # public_url = "http://game.example.org:7777/"

            # The web pages that may connect beside the server's own, such as "https://example.org".
            # allowed_origins = []

            # The proxies whose X-Forwarded-For is believed, such as "127.0.0.1" or "10.0.0.0/8".
            # trusted_proxies = []
            """,
                DEFAULT.maxPlayers,
                DEFAULT.stepTicks,
                DEFAULT.viewRadiusCells,
                DEFAULT.viewDistanceCells,
                USUAL_CHUNK_MEMORY_MIB,
                DEFAULT.access.maxConnectionsPerAddress());
    }

    static WorldSettings read(SettingsFile table, String defaultTitle) {
        WorldSettings settings = new WorldSettings(
                table.text("start_map"),
                table.number("max_players", DEFAULT.maxPlayers, 1, 100_000),
                table.number("step_ticks", DEFAULT.stepTicks, 1, 100),
                table.number("view_radius_cells", DEFAULT.viewRadiusCells, 1, 31),
                table.number("view_distance_cells", DEFAULT.viewDistanceCells, ChunkPos.SIDE_CELLS, 512),
                table.number("chunk_memory_mib", DEFAULT.chunkMemoryMib, 1, 1 << 20),
                new AccessSettings(
                        table.flag("guests", DEFAULT.access.guests()),
                        table.flag("sign_up", DEFAULT.access.signUp()),
                        table.number(
                                "max_connections_per_address", DEFAULT.access.maxConnectionsPerAddress(), 1, 100_000),
                        table.texts("allowed_origins"),
                        table.texts("trusted_proxies").stream()
                                .map(text -> AddressRange.parse(table.path() + ": trusted_proxies", text))
                                .toList()),
                PageSettings.read(table, defaultTitle));
        table.refuseUnreadKeys();
        return settings;
    }
}
