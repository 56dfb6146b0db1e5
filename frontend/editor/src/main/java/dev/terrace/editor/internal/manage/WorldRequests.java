package dev.terrace.editor.internal.manage;

import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.client.internal.terrain.EditorFeed;
import dev.terrace.editor.internal.edit.WholeMapChange;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.protocol.internal.message.CheckReport;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.space.CellPos;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Sends a builder's requests about whole maps and the world. A refusal is shown to the builder as a notice. */
public final class WorldRequests {
    private static final int FEW_OBJECT_IDS = 64;

    private final EditorRequests building;
    private final EditorState state;
    private @Nullable CheckReport findings;
    private @Nullable EditorFeed surveyedIn;
    private int surveyedZ;
    private long surveyedVersion;
    private @Nullable EditorFeed reservingIn;
    private int idsWhenAsked;
    private @Nullable String imported;

    /** The imported map that the builder is on the way to. */
    private @Nullable String unrecorded;

    private @Nullable EditorFeed listedPresetsIn;

    public WorldRequests(EditorRequests building, EditorState state) {
        this.building = building;
        this.state = state;
    }

    /** The findings of the last check, or null if there has been none. */
    public @Nullable CheckReport findings() {
        return findings;
    }

    /** Moves the builder's actor to a cell of a map, or to the map's start if the cell is null. */
    public void goTo(String map, @Nullable CellPos cell, Runnable then) {
        building.request(new EditorCommand.GoTo(map, cell), orTell(then));
    }

    /** Adds a map, and goes there. */
    public void create(NewMaps.Upload upload) {

        upload.images().forEach(png -> storeImage(png, () -> {}));
        String name = upload.name();
        UUID asMade = UUID.randomUUID();
        building.upload(upload.map(), new EditorCommand.CreateMap(asMade), orTell(() -> {
            state.history().rememberOn(name, "create map " + name, new WholeMapChange.Deletion(name, asMade));
            state.sender().goTo(name);
        }));
    }

    /** Goes to a map that the builder has just imported, as soon as the server runs it, and makes the import a step. */
    public void enterImported(String map) {
        imported = map;
    }

    public void rename(String from, String to) {
        state.history()
                .performOn(from, "rename map " + from + " to " + to, new WholeMapChange.Renaming(from, to, false));
    }

    public void delete(String map) {
        state.history().performOn(map, "delete map " + map, new WholeMapChange.Deletion(map, null));
    }

    public void clean() {
        building.request(new EditorCommand.Clean(), orTell(() -> surveyedIn = null));
    }

    public void check() {
        building.request(new EditorCommand.Check(), orTell(() -> {}));
    }

    /**
     * Collects the server's results, and asks for the object ids, presets and list of stored chunks that the editor always
     * needs. Call it only once the map's levels have arrived.
     */
    public void update() {
        EditorFeed news = state.map().news();
        CheckReport found = news.takeFindings();
        findings = found != null ? found : findings;
        Integer cleaned = news.takeCleanedChunks();
        if (cleaned != null) {
            state.tell("Empty chunks removed: " + cleaned + ".");
        }
        reserveIds(news);
        String map = imported;
        if (map != null && news.maps().names().contains(map)) {
            imported = null;
            unrecorded = map;
            state.sender().goTo(map);
        } else if (unrecorded != null && state.sender().isSettled()) {
            recordImport(unrecorded);
            unrecorded = null;
        }
        if (!news.equals(listedPresetsIn)) {
            listedPresetsIn = news;
            building.request(new EditorCommand.ListPresets(), refusal -> {});
        }
        if (!building.hasRequests()
                && (!news.equals(surveyedIn)
                        || surveyedZ != state.z()
                        || surveyedVersion != state.history().version())) {
            surveyedVersion = state.history().version();
            surveyedIn = news;
            surveyedZ = state.z();
            news.expectSurvey();
            building.request(new EditorCommand.SurveyLevel(surveyedZ), refusal -> {});
        }
    }

    void askForTileset(String name) {
        building.request(new EditorCommand.SendTileset(name), orTell(() -> {}));
    }

    void storeImage(byte[] png, Runnable then) {
        building.uploadUntilAnswered(ByteString.copyFrom(png), new EditorCommand.StoreImage(), orTell(then));
    }

    private void recordImport(String map) {
        if (map.equals(state.map().name())) {
            UUID asImported = UUID.randomUUID();
            building.request(
                    new EditorCommand.TakeSnapshot("as it was imported", asImported),
                    orTell(() -> state.history()
                            .rememberOn(map, "import map " + map, new WholeMapChange.Deletion(map, asImported))));
        }
    }

    private void reserveIds(EditorFeed news) {
        if (news.objectIdsLeft() > idsWhenAsked) {
            reservingIn = null;
        }
        int wanted = Math.max(FEW_OBJECT_IDS, state.objects().idsWanted());
        if (news.objectIdsLeft() < wanted && !news.equals(reservingIn)) {
            reservingIn = news;
            idsWhenAsked = news.objectIdsLeft();
            building.request(new EditorCommand.ReserveObjectIds(wanted), orTell(() -> {}));
        }
    }

    private EditorRequests.Answer orTell(Runnable then) {
        return refusal -> {
            if (refusal == null) {
                then.run();
            } else {
                state.tell("Not done: " + refusal);
            }
        };
    }
}
