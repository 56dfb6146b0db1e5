package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.store.internal.media.MediaLoader;
import dev.terrace.store.internal.media.MediaSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a {@link MediaLibrary} up to date with the world's files, and reports the bad ones. Tick thread only. */
public final class MediaWatch {
    private static final Logger LOG = LoggerFactory.getLogger(MediaWatch.class);
    private static final int LOOK_INTERVAL_TICKS = 5;

    private final MediaLoader files;
    private final Loader workers;
    private final MediaLibrary library;
    private final GameWorld world;

    /** Reads the files at once, so that the game can name them as it starts. */
    public MediaWatch(MediaLoader files, Loader workers, MediaLibrary library, GameWorld world) {
        this.files = files;
        this.workers = workers;
        this.library = library;
        this.world = world;
        world.on(
                GameEvent.Joined.class,
                joined -> library.files().problems().values().forEach(problem -> tell(joined.player(), problem)));
        take(files.refresh());
    }

    public void tick(long tick) {
        if (tick % LOOK_INTERVAL_TICKS == 0 && workers.isIdle()) {
            workers.load(
                    store -> files.refresh(),
                    this::take,
                    failure -> LOG.error("The art and sounds cannot be read: {}", failure.toString()));
        }
    }

    @SuppressWarnings("ReferenceEquality") // The loader returns the same object while nothing changes.
    private void take(MediaSet next) {
        MediaSet before = library.files();
        if (next == before) {
            return;
        }
        library.setFiles(next);
        next.problems().forEach((stem, problem) -> {
            if (!problem.equals(before.problems().get(stem))) {
                LOG.error("{}", problem);
                world.players().forEach(player -> tell(player, problem));
            }
        });
    }

    // Admins are told in the chat, since someone who plays a local world does not watch the log.
    private static void tell(Player player, String problem) {
        if (player.role().includes(UserRole.ADMIN)) {
            player.tell(problem);
        }
    }
}
