package dev.terrace.protocol.internal;

import dev.terrace.protocol.internal.proto.ProtoReader;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.platform.Platform;
import org.jspecify.annotations.Nullable;

/** What both ends agree on. docs/limits.md lists the limits. */
public final class Protocol {
    public static final int VERSION = 1;
    public static final int TICK_MS = 50;

    /** The id under which each client knows its own player. */
    public static final int OWN_ACTOR_ID = 0;

    public static final int MAX_CLIENT_MESSAGE_BYTES = 1 << 20;
    /** One edit. It is smaller than a message, to leave room for the other fields. */
    public static final int MAX_EDIT_BYTES = MAX_CLIENT_MESSAGE_BYTES * 3 / 4;

    public static final int MAX_SERVER_MESSAGE_BYTES = 4 << 20;
    public static final int MAX_BULK_BYTES = 2 * WorldLimits.MAX_CHUNK_BYTES;
    public static final int MAX_NESTING = ProtoReader.MAX_NESTING;

    /** All that a client may send in one message before it is welcomed. The longest password takes three quarters. */
    public static final int MAX_HELLO_BYTES = 16 << 10;

    /** What a client may safely send after its hello without waiting for the welcome. */
    public static final int MAX_BYTES_BEFORE_WELCOME = 256;

    /** The heap that one message may take once it is parsed, by a high estimate. */
    public static final long MAX_PARSED_BYTES = Math.max(24 << 20, Platform.CURRENT.maxHeapBytes() / 8);

    /** The rate of pings, pongs and short fragments, which no limit on messages would count. */
    public static final int MAX_SMALL_FRAMES_PER_SECOND = 1024;

    public static final int MAX_PLAYER_NAME_CHARS = 32;

    /** The most actors that one client is told of at a time. */
    public static final int MAX_ACTORS_IN_SIGHT = 16_384;

    public static final int MIN_PASSWORD_CHARS = 8;

    /** Long enough for a token from a game's own login. */
    public static final int MAX_PASSWORD_CHARS = 4096;

    public static final int MAX_CHAT_CHARS = 256;
    public static final int MAX_GAME_MESSAGE_BYTES = 16 << 10;

    /** All the custom data of one actor or object. */
    public static final int MAX_CUSTOM_DATA_BYTES = 64 << 10;

    /** How far from a player terrain is sent under {@code radius} fog. */
    public static final int SCOPE_RADIUS_UNITS = 1000;

    /** How many of the actors that last left its sight a client remembers. */
    public static final int REMEMBERED_DEPARTURES = 128;

    /** One image or one new map from an editor. */
    public static final int MAX_UPLOAD_BYTES = WorldLimits.MAX_ASSET_BYTES;

    /** One part of an upload. It fits in a message together with the largest edit. */
    public static final int UPLOAD_PART_BYTES = MAX_CLIENT_MESSAGE_BYTES / 8;

    public static final int MAX_CHUNKS_PER_EDIT = 256;

    /** The other nodes of a cluster that a client is told of. */
    public static final int MAX_OTHER_ADDRESSES = 8;

    /** All of a world's templates and choices, as they are sent. */
    public static final int MAX_PRESET_BYTES = MAX_CLIENT_MESSAGE_BYTES / 2;

    /** The most ids for new objects that an editor may ask for at a time. */
    public static final int MAX_RESERVED_OBJECT_IDS = 16_384;

    private Protocol() {}

    /** Why an account cannot have this password, or null if it can. */
    public static @Nullable String objectionToPassword(String password) {
        return password.length() < MIN_PASSWORD_CHARS || password.length() > MAX_PASSWORD_CHARS
                ? "a password must have from " + MIN_PASSWORD_CHARS + " to " + MAX_PASSWORD_CHARS + " characters"
                : null;
    }
}
