package dev.terrace.editor.internal.manage;

import com.google.protobuf.ByteString;
import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.client.internal.terrain.EditorFeed;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.space.CellPos;
import org.jspecify.annotations.Nullable;

/** Sends a builder's requests about whole maps and the world. A refusal is shown to the builder as a notice. */
public final class WorldRequests {
    private static final int FEW_OBJECT_IDS = 64;

    private final EditorRequests building;
    private final EditorState state;
    private Wire.BuildNews.@Nullable Findings findings;
    private @Nullable EditorFeed surveyedIn;
    private int surveyedZ;
    private @Nullable EditorFeed reservingIn;
    private int idsWhenAsked;

    public WorldRequests(EditorRequests building, EditorState state) {
        this.building = building;
        this.state = state;
    }

    /** The findings of the last check, or null if there has been none. */
    public Wire.BuildNews.@Nullable Findings findings() {
        return findings;
    }

    /** Moves the builder's actor to a cell of a map, or to the map's start if the cell is null. */
    public void goTo(String map, @Nullable CellPos cell, Runnable then) {
        Wire.Build.GoTo.Builder goTo = Wire.Build.GoTo.newBuilder().setMap(map);
        building.request(
                Wire.Build.newBuilder().setGoTo(cell == null ? goTo : goTo.setAt(ValueCodec.encode(cell))),
                orTell(then));
    }

    /** Adds a map, and goes there. */
    public void create(NewMaps.Upload upload) {
        String name = upload.map().getName();
        upload.images().forEach(png -> storeImage(png, () -> {}));
        building.upload(
                upload.map().toByteString(),
                Wire.Build.newBuilder().setCreateMap(true),
                orTell(() -> goTo(name, null, () -> {})));
    }

    public void rename(String from, String to) {
        building.request(
                Wire.Build.newBuilder()
                        .setRenameMap(
                                Wire.Build.Rename.newBuilder().setFrom(from).setTo(to)),
                orTell(() -> {}));
    }

    public void delete(String map) {
        building.request(Wire.Build.newBuilder().setDeleteMap(map), orTell(() -> {}));
    }

    public void clean() {
        building.request(Wire.Build.newBuilder().setClean(true), orTell(() -> surveyedIn = null));
    }

    public void check() {
        building.request(Wire.Build.newBuilder().setCheck(true), orTell(() -> {}));
    }

    /**
     * Collects the server's results, and asks for the object ids and the list of stored chunks that the editor always
     * needs. Call it only once the map's levels have arrived.
     */
    public void update() {
        EditorFeed news = state.map().news();
        Wire.BuildNews.Findings found = news.takeFindings();
        findings = found != null ? found : findings;
        Integer cleaned = news.takeCleanedChunks();
        if (cleaned != null) {
            state.tell("Empty chunks removed: " + cleaned + ".");
        }
        reserveIds(news);
        if (!building.hasRequests() && (!news.equals(surveyedIn) || surveyedZ != state.z())) {
            surveyedIn = news;
            surveyedZ = state.z();
            news.expectSurvey();
            building.request(Wire.Build.newBuilder().setSurveyLevel(surveyedZ), refusal -> {});
        }
    }

    void storeImage(byte[] png, Runnable then) {
        building.upload(ByteString.copyFrom(png), Wire.Build.newBuilder().setStoreImage(true), orTell(then));
    }

    private void reserveIds(EditorFeed news) {
        if (news.objectIdsLeft() > idsWhenAsked) {
            reservingIn = null;
        }
        if (news.objectIdsLeft() < FEW_OBJECT_IDS && !news.equals(reservingIn)) {
            reservingIn = news;
            idsWhenAsked = news.objectIdsLeft();
            building.request(Wire.Build.newBuilder().setReserveObjectIds(true), orTell(() -> {}));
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
