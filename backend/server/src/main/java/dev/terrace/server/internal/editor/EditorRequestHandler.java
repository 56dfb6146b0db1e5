package dev.terrace.server.internal.editor;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.PresetCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.game.MapLifecycle;
import dev.terrace.server.internal.game.RemoteTilesets;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.player.EditorSession;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.server.internal.player.Players;
import dev.terrace.server.internal.replace.MapReplacer;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.PngMetadata;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.space.CellPos;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** Serves the players who are in an editor. Tick thread only. */
public final class EditorRequestHandler {
    private static final byte[] PNG_START = HexFormat.of().parseHex("89504e470d0a1a0a0000000d49484452");

    private final RunningMaps maps;
    private final Players players;
    private final Storage storage;
    private final MapManager manager;
    private final MapInspector inspector;
    private final TilesetManager tilesets;
    private final PresetManager presets;
    private final SnapshotRequests snapshots;

    public EditorRequestHandler(
            RunningMaps maps,
            MapLifecycle lifecycle,
            Players players,
            Storage storage,
            MapReplacer replacer,
            RemoteTilesets remoteTilesets,
            WorldSettings settings) {
        this.storage = storage;
        this.maps = maps;
        this.players = players;
        presets = new PresetManager(players, storage.saver());
        manager = new MapManager(maps, lifecycle, storage.saver(), replacer, settings);
        inspector = new MapInspector(maps);
        tilesets = new TilesetManager(maps, storage, remoteTilesets);
        snapshots = new SnapshotRequests(maps, lifecycle, storage.saver());
    }

    /** Starts on the requests that have come, and tells editors of the maps and of each other. */
    public void tick() {
        List<OnlinePlayer> editors = new ArrayList<>();
        for (OnlinePlayer player : players.all()) {
            Wire.Build build = player.editorSession().takeRequest();
            if (build != null) {
                EditorRequest request = new EditorRequest(player, ValueCodec.id(build.getRequestId()), storage);
                request.attempt(() -> start(request, build));
            }
            if (player.editorSession().cursor() != null) {
                editors.add(player);
            }
        }
        if (!editors.isEmpty()) {
            inform(editors);
        }
        snapshots.closeIdleViews(players.all());
    }

    private void start(EditorRequest request, Wire.Build build) {
        if (storage.saver().failure() != null && !build.hasGoTo() && !build.hasReserveObjectIds()) {
            throw new TerraceException(
                    "the world cannot be saved: " + storage.saver().failure());
        }
        EditorSession editorSession = request.builder().editorSession();
        switch (build.getRequestCase()) {
            case GO_TO -> goTo(request, build.getGoTo());
            case UPLOAD_PART -> {
                editorSession.addToUpload(build.getUploadPart());
                request.done();
            }
            case STORE_IMAGE ->
                storage.assets().store(checkedPng(editorSession.takeUpload()), request::done, request::fail);
            case CREATE_MAP -> manager.create(request, editorSession.takeUpload(), SnapshotKeys.of(build));
            case CHANGE_TILESET -> tilesets.change(request, build.getChangeTileset(), editorSession.takeUpload());
            case SEND_TILESET -> {
                request.builder().disclosure().sendTileset(build.getSendTileset());
                request.done();
            }
            case RENAME_MAP ->
                manager.rename(
                        request,
                        build.getRenameMap().getFrom(),
                        build.getRenameMap().getTo());
            case DELETE_MAP -> manager.delete(request, build.getDeleteMap(), SnapshotKeys.of(build));
            case RESTORE_MAP -> restore(request, build.getRestoreMap(), SnapshotKeys.of(build));
            case REVIVE_MAP ->
                manager.revive(
                        request,
                        build.getReviveMap().getMap(),
                        ValueCodec.id(build.getReviveMap().getSnapshot()));
            case TAKE_SNAPSHOT ->
                snapshots.take(
                        request,
                        build.getTakeSnapshot(),
                        build.getKeepAs().isEmpty() ? null : ValueCodec.id(build.getKeepAs()));
            case LIST_SNAPSHOTS -> snapshots.list(request, build.getListSnapshots());
            case VIEW_SNAPSHOT -> snapshots.view(request, ValueCodec.id(build.getViewSnapshot()));
            case SURVEY_LEVEL -> inspector.survey(request, build.getSurveyLevel());
            case CLEAN -> inspector.clean(request);
            case CHECK -> inspector.check(request);
            case RESERVE_OBJECT_IDS -> reserveIds(request, build.getReserveObjectIds());
            case LIST_PRESETS -> presets.list(request);
            case PUT_PRESET -> presets.put(request, PresetCodec.decode(build.getPutPreset()));
            case REQUEST_NOT_SET -> throw new TerraceException("a request is of no known kind");
        }
    }

    private void restore(EditorRequest request, Wire.Build.Restore restore, SnapshotKeys keys) {
        String map = restore.getMap();
        manager.restore(
                request,
                map,
                ValueCodec.id(restore.getSnapshot()),
                keys,
                id -> players.all().stream()
                        .filter(other -> other.editorSession().cursor() != null
                                && other.actor().mapName().equals(map)
                                && !other.equals(request.builder()))
                        .forEach(other -> other.tell(request.builder().name() + " has restored snapshot " + id
                                + " of this map. History has the map as it was before.")));
    }

    private void goTo(EditorRequest request, Wire.Build.GoTo goTo) {
        MapAddress map = maps.address(goTo.getMap());
        RunningMap running = maps.find(map.name());
        if (goTo.hasAt()) {
            goTo(request, map.name(), ValueCodec.cell(goTo.getAt()));
        } else if (running != null) {
            goTo(request, map.name(), running.definition().spawn());
        } else {
            request.read(
                    store -> maps.readElsewhere(store, map).definition().spawn(),
                    spawn -> goTo(request, map.name(), spawn));
        }
    }

    private static void goTo(EditorRequest request, String map, CellPos cell) {
        request.builder().actor().change(new ActorChange.Teleport(map, cell));
        request.done();
    }

    private static void reserveIds(EditorRequest request, int wanted) {
        RunningMap map = request.builder().map();
        int count = Math.max(
                ServerLimits.RESERVED_OBJECT_IDS,
                WorldLimits.checkRange("the number of ids", wanted, 0, Protocol.MAX_RESERVED_OBJECT_IDS));
        request.done(
                map,
                Wire.BuildNews.newBuilder()
                        .setObjectIds(Wire.BuildNews.ObjectIds.newBuilder()
                                .setFirst(map.reserveObjectIds(count))
                                .setCount(count)));
    }

    /** Checks the header and the kinds of chunks only, since a server decodes no image. */
    private static byte[] checkedPng(ByteString upload) {
        if (upload.size() < PNG_START.length + 2 * Integer.BYTES
                || !upload.startsWith(ByteString.copyFrom(PNG_START))) {
            throw new TerraceException("the upload is not a PNG image");
        }
        byte[] png = upload.toByteArray();
        ByteBuffer size = ByteBuffer.wrap(png, PNG_START.length, 2 * Integer.BYTES);
        WorldLimits.checkRange("the image's width", size.getInt(), 1, WorldLimits.MAX_IMAGE_SIDE_PX);
        WorldLimits.checkRange("the image's height", size.getInt(), 1, WorldLimits.MAX_IMAGE_SIDE_PX);
        // The sender will name the image by the hash of these bytes, so the server cannot strip them in its place.
        if (!Arrays.equals(png, PngMetadata.strip(png))) {
            throw new TerraceException("the image holds metadata, which every player would get; "
                    + "upload it with only its IHDR, PLTE, tRNS, IDAT and IEND chunks, as the current editor does");
        }
        return png;
    }

    private void inform(List<OnlinePlayer> editors) {
        Wire.BuildNews.Maps.Builder list = Wire.BuildNews.Maps.newBuilder().setStart(maps.startName());
        maps.addresses().stream().filter(map -> !map.isInstance()).forEach(map -> list.addNames(map.name()));
        manager.addRenamesTo(list);
        for (OnlinePlayer editor : editors) {
            Wire.BuildNews.Cursors.Builder cursors = Wire.BuildNews.Cursors.newBuilder();
            editors.stream()
                    .filter(other -> !other.equals(editor) && other.map().equals(editor.map()))
                    .forEach(other -> cursors.addCursorsBuilder()
                            .setBuilder(other.name())
                            .setAt(ValueCodec.encode(
                                    requireNonNull(other.editorSession().cursor()))));
            editor.disclosure().tellEditor(Wire.BuildNews.newBuilder().setMaps(list));
            editor.disclosure().tellEditor(Wire.BuildNews.newBuilder().setCursors(cursors));
        }
    }
}
