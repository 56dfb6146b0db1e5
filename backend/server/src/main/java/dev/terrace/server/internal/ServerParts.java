package dev.terrace.server.internal;

import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.LoginService;
import dev.terrace.server.internal.edit.EditContext;
import dev.terrace.server.internal.editor.EditorRequestHandler;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.game.GameRuntime;
import dev.terrace.server.internal.game.MediaWatch;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.server.internal.parallel.ParallelRunner;
import dev.terrace.server.internal.parallel.TickPhase;
import dev.terrace.server.internal.replace.ImportWatch;
import dev.terrace.server.internal.replace.MapReplacer;
import dev.terrace.server.internal.storage.ImageCache;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.server.internal.storage.Mailbox;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.server.internal.storage.WorldTilesets;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldSettings;
import java.time.Clock;
import java.time.ZoneId;

/** The parts of one server, wired together. {@link Server} decides when each of them runs. */
record ServerParts(
        Mailbox mailbox,
        ParallelRunner parallel,
        Storage storage,
        LoginService loginService,
        RunningMaps maps,
        MapReplacer replacer,
        GameRuntime game,
        ImportWatch imports,
        MediaWatch media,
        EditorRequestHandler editorRequests) {

    /** Builds the parts and opens the maps. The game is not started yet. */
    static ServerParts of(ServerSetup setup) {
        WorldStore store = setup.store();
        WorldSettings settings = setup.settings();
        Failures failures = setup.counters().failures();
        Mailbox mailbox = new Mailbox();
        TickPhase phase = new TickPhase();
        ParallelRunner parallel = new ParallelRunner(setup.threads(), phase);
        Loader loader = new Loader(store, setup.reads(), mailbox, phase, failures);
        Saver saver = new Saver(
                store,
                setup.commits(),
                mailbox,
                phase,
                store.clockTicks(),
                setup.deployment().idleCommitSeconds());
        Storage storage = new Storage(
                loader,
                new Loader(store, setup.commits(), mailbox, phase, failures),
                saver,
                new ImageCache(loader, phase),
                new WorldTilesets(loader, store.tilesets()),
                new MediaLibrary(),
                phase,
                setup.counters());
        LoginService loginService = new LoginService(
                loader,
                new Loader(store, setup.logins(), mailbox, phase, failures),
                settings.access(),
                failures,
                setup.deployment().resumeKey());
        EditContext edits = new EditContext(storage, Clock.system(ZoneId.systemDefault()), store.recentEdits());
        RunningMaps maps = new RunningMaps(
                settings, storage, edits, setup.game()::generatorFor, setup.recorder(), setup.deployment());
        GameRuntime game = new GameRuntime(
                store,
                settings,
                storage,
                loginService,
                maps,
                new Loader(store, setup.background(), mailbox, phase, failures),
                setup.activity(),
                parallel);
        game.world()
                .addCommand(
                        "/release NAME",
                        UserRole.ADMIN,
                        (admin, words) -> loginService.release(String.join(" ", words), admin::tell));
        MapReplacer replacer = new MapReplacer(maps, storage, game::saveActors);
        return new ServerParts(
                mailbox,
                parallel,
                storage,
                loginService,
                maps,
                replacer,
                game,
                new ImportWatch(storage, maps, replacer, game.mapLifecycle()),
                new MediaWatch(
                        store.media(),
                        new Loader(store, setup.reads(), mailbox, phase, failures),
                        storage.media(),
                        game.world()),
                new EditorRequestHandler(
                        maps, game.mapLifecycle(), game.players(), storage, replacer, game.remoteTilesets(), settings));
    }
}
