package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.internal.HeapShare;

/** What a server spends at most. docs/limits.md lists them; world.toml holds those that are settings. */
public final class ServerLimits {
    public static final int TICKS_PER_SECOND = 1000 / Protocol.TICK_MS;

    /** From opening a connection to saying hello. */
    public static final int HELLO_TIMEOUT_TICKS = 10 * TICKS_PER_SECOND;

    /** What one client may send between two ticks. */
    public static final int MAX_UNREAD_MESSAGES = 256;

    /** The heap that those messages may take, by a high estimate, before the login and for a player. */
    public static final int MAX_PARSED_BYTES_BEFORE_LOGIN = 96 << 10;

    public static final int MAX_PARSED_BYTES_OF_PLAYER = 4 << 20;

    /** One message of a player who is no builder. */
    public static final int MAX_PLAYER_MESSAGE_BYTES = 256 << 10;

    /**
     * The memory for unfinished, unread and unsent messages. Builders share one such pool, and all other connections
     * another. It fits the largest parsed message while the next one arrives.
     */
    public static final long CONNECTION_POOL_BYTES = Protocol.MAX_PARSED_BYTES + (8 << 20);

    /** A connection that holds no more than this is never evicted for memory. */
    public static final int UNPOOLED_BYTES_PER_CONNECTION = 4 << 10;

    /** What is read from a socket at a time, and so how far a client can overshoot a limit. */
    public static final int MAX_READ_BYTES = 16 << 10;

    /** One HTTP request, such as a WebSocket handshake. TLS may add as much again. */
    public static final int MAX_REQUEST_BYTES = 16 << 10;

    public static final int MAX_REQUEST_LINES = 100;

    /** Sockets that have not finished their handshake's request. */
    public static final int MAX_HANDSHAKES = 1024;

    /** Sockets that have asked for the page. Beyond it, the address that has the most loses its oldest. */
    public static final int MAX_PAGE_CONNECTIONS = 512;

    /** How long a client may take to read one of the page's files. */
    public static final int PAGE_DOWNLOAD_SECONDS = 180;

    /** What one address may download of the page, which is enough for a hall full of phones. */
    public static final int PAGE_KIB_AT_ONCE = 256 << 10;

    public static final int PAGE_KIB_PER_SECOND = 2 << 10;

    /** A smaller answer counts as this much, which bounds the number of requests too. */
    public static final int LEAST_KIB_PER_PAGE_REQUEST = 16;

    /** The addresses whose downloads are remembered. */
    public static final int MAX_PAGE_ADDRESSES = 4096;

    /** Connections of one address that have not logged in, beyond the number that may play from there. */
    public static final int MAX_PENDING_BEYOND_ADDRESS_LIMIT = 256;

    /** How often a certificate's files are read again. */
    public static final int CERTIFICATE_CHECK_SECONDS = 1;

    /** What may wait for a client that does not read, before it is dropped. */
    public static final int MAX_QUEUED_BYTES = 2 << 20;

    /** Commands that wait for their actor to be ready. */
    public static final int MAX_WAITING_COMMANDS = 16;

    /** An action that comes this little before the end of its cooldown waits for it, since links do not keep an even pace. */
    public static final int MAX_EARLY_ACTION_TICKS = 3;

    public static final int MAX_COMMANDS_PER_MESSAGE = 64;

    /** Roughly what one client is sent of actors in a tick: at most, and even if its link seems full. */
    public static final int MAX_ACTOR_BYTES_PER_TICK = 16 << 10;

    public static final int MIN_ACTOR_BYTES_PER_TICK = 256;

    public static final int MAX_BULK_BYTES_PER_TICK = 256 << 10;

    /** Bulk data that is sent and not acknowledged. */
    public static final int MAX_BULK_BYTES_IN_FLIGHT = 1 << 20;

    /** A chunk that nothing uses stays in memory for between one and two of these periods. */
    public static final int IDLE_CHUNK_TICKS = 30 * TICKS_PER_SECOND;

    /** A map is put away once it has had no actor, chunk or edit for so long, and nothing has read it. */
    public static final int IDLE_MAP_TICKS = 10 * TICKS_PER_SECOND;

    /**
     * A map with more objects than this stays open, since whoever enters it would hold up the tick. A wall counts as
     * four, and each point of an outline as one more.
     */
    public static final int MAX_PACKED_MAP_WEIGHT = 8192;

    /** The edits of one builder that wait for their chunks. */
    public static final int MAX_WAITING_EDITS = 1024;

    /** One builder's edits that have no answer yet, as they were sent. The stock client stays well below it. */
    public static final int MAX_UNANSWERED_EDIT_BYTES = 2 << 20;

    /** The game's edits of one tick that wait for their chunks, if they are more than {@link #MAX_WAITING_EDITS}. */
    public static final int MAX_DEFERRED_BYTES_PER_TICK = 64 << 20;

    /** Changes that are only in memory. Past it the game is paused until they are saved. */
    public static final int MAX_UNSAVED_BYTES = 32 << 20;

    /**
     * After this many failed reads of a chunk, a second apart and while the rest of the store can be read, its edits
     * are refused.
     */
    public static final int MAX_FAILED_CHUNK_READS = 10;

    /** A game's calls of {@code load} that have not been called back yet. Each keeps a chunk in memory. */
    public static final int MAX_WAITING_CELL_LOADS = 4096;

    /** How far a game may look for actors or objects in one call. */
    public static final int MAX_SEARCH_RADIUS_CELLS = 1024;

    /** Images that are kept in memory for the next client that wants them. */
    public static final long ASSET_MEMORY_BYTES = 64L << 20;

    public static final int COMMIT_INTERVAL_TICKS = TICKS_PER_SECOND / 2;

    /** A commit that takes longer counts as failing, until it ends. */
    public static final int STALLED_COMMIT_SECONDS = 5;

    /** The same for a commit that copies a whole map to or from a snapshot, which takes seconds for a large one. */
    public static final int STALLED_SNAPSHOT_SECONDS = 60;

    /** How much of the latest chat and broadcasts a node keeps, for players who come from another server. */
    public static final int KEPT_CHAT_LINES = 1000;

    public static final int KEPT_CHAT_CHARS = 128 << 10;

    public static final int CHAT_LINES_PER_SECOND = 1;
    public static final int CHAT_LINES_AT_ONCE = 8;
    public static final int GAME_MESSAGES_PER_SECOND = 20;
    public static final int GAME_MESSAGES_AT_ONCE = 60;

    /** What a player who is no builder may keep sending. */
    public static final int MESSAGES_PER_SECOND = 200;

    public static final int MESSAGES_AT_ONCE = 600;
    public static final int PLAYER_BYTES_PER_SECOND = 64 << 10;

    /** A rush of logins waits its turn, so that those who are playing feel no long tick. */
    public static final int ADMISSIONS_PER_TICK = 16;

    /** Connections that are still logging in to a full server. */
    public static final int MAX_CONNECTIONS_BEYOND_PLAYERS = 1024;

    /** How long a client may not even answer a ping. */
    public static final int SILENCE_LIMIT_SECONDS = 60;

    public static final int FAILED_LOGINS_PER_ADDRESS = 8;

    /** This is more than one address may use up, so that no single address can lock an account. */
    public static final int FAILED_LOGINS_PER_NAME = 32;

    /** After those, one more attempt is allowed this often. */
    public static final int SECONDS_PER_FAILED_LOGIN = 15;

    /** The clients that have an account's device key share these, whatever others have failed. */
    public static final int FAILED_LOGINS_PER_DEVICE_KEY = 8;

    /** Past the other limits, logins to an admin's account wait their turn, and one may fail this often. */
    public static final int TICKS_PER_FAILED_ADMIN_LOGIN = 3 * TICKS_PER_SECOND / 2;

    /**
     * The logins that may wait for one admin's account. The last of them has its turn before the stock client gives up.
     */
    public static final int MAX_WAITING_ADMIN_LOGINS = 16;

    /** The free names that one address may claim as a guest at once, beyond the number that may play from there. */
    public static final int NEW_GUESTS_BEYOND_ADDRESS_LIMIT = 16;

    /** After those, the address may claim one more this often. */
    public static final int SECONDS_PER_NEW_GUEST = 300;

    /** An address may sign up as many guests at once as may play from there, and then one more this often. */
    public static final int SECONDS_PER_SIGN_UP = 300;

    /** Images that editors may store in one run of the server. */
    public static final int MAX_UPLOADED_IMAGES = 4096;

    /** Editors may create maps until a world has this many. */
    public static final int MAX_MAPS = 1024;

    public static final int MAX_CHUNKS_PER_NEW_MAP = 16_384;

    /** The chunks that an editor is told of at once: of a level, those nearest its cursor. */
    public static final int MAX_SURVEYED_CHUNKS = 65_536;

    public static final int MAX_LISTED_FINDINGS = 500;

    /** Most tiles of the world that an editor is sent unasked although its map does not have them. */
    public static final int MAX_UNASKED_TILE_TYPES = 8192;

    /** Snapshots in the list that an editor is sent. It gets the newest. */
    public static final int MAX_LISTED_SNAPSHOTS = 4096;

    /** Snapshots that builders look at on one server. Each is held in memory, compressed. */
    public static final int MAX_OPEN_SNAPSHOTS = 32;

    /** How many ids for new objects an editor is given at a time. */
    public static final int RESERVED_OBJECT_IDS = 128;

    /** The objects of its map that an editor is sent wherever they are. Of any more it gets those near its view. */
    public static final int MAX_LISTED_OBJECT_BYTES = 4 << 20;

    /** The workers of {@code GameWorld.inBackground}. */
    public static final int BACKGROUND_THREADS = 16;

    /** Its jobs that run or wait. One more is refused. */
    public static final int MAX_BACKGROUND_JOBS = 10_000;

    /** Instances that are open or being generated. */
    public static final int MAX_INSTANCES = 4096;

    /** Generated instances that one server runs or is making. */
    public static final int MAX_GENERATED_INSTANCES = 256;

    /** Chunks that hold a tile in one generated instance. */
    public static final int MAX_GENERATED_CHUNKS = 16_384;

    /** The least time that an instance which is to close when empty waits for its first player. */
    public static final int UNVISITED_INSTANCE_SECONDS = 60;

    /** NPCs that are saved with one map. */
    public static final int MAX_SAVED_NPCS_PER_MAP = 100_000;

    /** The name of a table or a saved timer, and the key of a row or of a map's data. */
    public static final int MAX_SAVED_NAME_CHARS = 256;

    /** Roughly what one map's data and saved timers may take of the heap. */
    public static final int MAX_MAP_STATE_BYTES = 16 << 20;

    /** The rows that one read of a table's top may ask for. */
    public static final int MAX_TOP_ROWS = 1000;

    /** Reads of tables that wait for their answers. One more is refused. */
    public static final int MAX_TABLE_READS = 4096;

    /** The unsaved changes that those reads have copied, all together. Beyond it another read is refused. */
    public static final int MAX_CHANGES_IN_TABLE_READS = 1_000_000;

    /** The deliveries, and one map's saved timers, that are raised in one tick. The others follow in later ticks. */
    public static final int SAVED_EVENTS_PER_TICK = 128;

    /** Other maps' requests that are carried out in one tick. So few edits are never refused for their sum. */
    public static final int REQUESTS_PER_TICK = MAX_WAITING_EDITS / 2;

    /** How long after its welcome a resume token stands for an account's password in a cluster, on the world's clock. */
    public static final int RESUME_TOKEN_HOURS = 24;

    /** How often a cluster's node looks for maps that are not running and have a saved timer due. */
    public static final int MAP_WAKE_SECONDS = 1;

    /** Errors of one place in the code that are logged before the rate below applies. */
    public static final int ERROR_REPORTS_AT_ONCE = 3;

    public static final int SECONDS_PER_ERROR_REPORT = 10;

    /** Places that have such an allowance each. All further ones share one. */
    public static final int MAX_ERROR_PLACES = 1024;

    /** How long the health check fails after an error of the server's own. */
    public static final int UNHEALTHY_SECONDS = 60;

    /** A tick that has run for this long is logged, with the code that it is in. */
    public static final int STUCK_TICK_SECONDS = 3;

    /**
     * How long a stop waits for a tick. It is longer than a script's time limit, and shorter than the 10 seconds after
     * which Docker kills a container.
     */
    public static final int ABANDONED_TICK_SECONDS = 8;

    /** How long a stop waits for its last save. */
    public static final int LAST_SAVE_SECONDS = 60;

    /** All maps, and the copies that an import or a restore needs while it is swapped in, by a high estimate. */
    public static final HeapShare MAX_SWAP_MEMORY = new HeapShare(70);

    private ServerLimits() {}
}
