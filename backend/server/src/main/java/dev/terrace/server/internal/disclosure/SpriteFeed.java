package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.store.internal.media.LoadedSprite;
import dev.terrace.world.internal.media.MediaLimits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sends one client the game's sprites as what it is shown comes to need them, and again when they are saved. It lasts
 * as long as the player is on one map.
 */
final class SpriteFeed {
    private final MediaLibrary library;
    private final BulkChannel channel;
    private final AssetFeed images;

    /** The names that the client needs, each with the sprite that it was sent. A file may yet be added for the rest. */
    private final Map<String, @Nullable LoadedSprite> shown = new LinkedHashMap<>();

    private final Set<String> unsent = new LinkedHashSet<>();
    private final List<String> unannounced = new ArrayList<>();
    private long libraryVersion;

    /** Crowds look alike, so this spares most look-ups. */
    private @Nullable String lastShown;

    /** Whether any name is unsent or unannounced. Reading it is cheaper than asking the collections. */
    private boolean hasNews;

    SpriteFeed(MediaLibrary library, BulkChannel channel, AssetFeed images) {
        this.library = library;
        this.channel = channel;
        this.images = images;
        libraryVersion = library.version();
    }

    /** Tells the client of a sprite, if the game has one of this name now or later. It is cheap to repeat. */
    void show(String name) {
        if (name.equals(lastShown)) {
            return;
        }
        if (shown.containsKey(name)) {
            lastShown = name;
            return;
        }
        if (library.sprite(name) != null) {
            shown.put(name, null);
            unsent.add(name);
            unannounced.add(name);
            hasNews = true;
        } else if (shown.size() < MediaLimits.MAX_FILES) {
            shown.put(name, null);
        }
    }

    void write(ServerMessageWriter out) {
        if (hasNews || libraryVersion != library.version()) {
            announce(out);
            send();
            hasNews = !unsent.isEmpty();
        }
    }

    boolean isIdle() {
        return unsent.isEmpty() && libraryVersion == library.version();
    }

    /**
     * Names the new sprites in the tick's own message, ahead of the bulk stream, so that the client draws no stand-in
     * while they are on their way.
     */
    private void announce(ServerMessageWriter out) {
        for (int i = 0; i < unannounced.size(); i++) {
            out.text(Wire.ServerMessage.COMING_SPRITES_FIELD_NUMBER, unannounced.get(i));
        }
        unannounced.clear();
    }

    private void send() {
        if (libraryVersion != library.version()) {
            libraryVersion = library.version();
            shown.forEach((name, sent) -> {
                if (!Objects.equals(sent, library.sprite(name))) {
                    unsent.add(name);
                }
            });
        }
        while (!unsent.isEmpty() && channel.hasRoom()) {
            String name = unsent.iterator().next();
            unsent.remove(name);
            LoadedSprite loaded = library.sprite(name);
            shown.put(name, loaded);
            if (loaded == null) {
                channel.add(BulkStream.frame(Wire.Bulk.newBuilder().setSpriteGone(name)));
            } else {
                images.offer(loaded.sprite().image(), loaded.png());
                channel.add(library.messageOf(loaded));
            }
        }
    }
}
