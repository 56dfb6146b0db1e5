package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Imports and an editor's requests change whole maps while a cluster runs them. {@link ClusterTest} runs these. */
interface ClusterEditorCases {
    @Test
    default void anImportReplacesARunningMap(TwoNodes cluster) {
        cluster.database.putMap(Ring.map(5, 6)::copyTo);
        Guest builder = cluster.user("builder", UserRole.BUILDER);
        cluster.crowd.runUntil("it can go there", () -> {
            if (builder.heard.removeIf(line -> line.startsWith("bell")) && builder.isIn()) {
                builder.client.building().request(new EditorCommand.GoTo("map 5", null), refusal -> {});
            }
            return builder.isOn("map 5");
        });
        MemoryMap next = Ring.map(5, 6);
        next.finish(
                next.definition(),
                List.of(MapObject.inCell(99, CellPos.ORIGIN, 0, Tile.of("floor"), new Role.Scenery())));

        cluster.database.putMap(next::copyTo);

        cluster.crowd.runUntil(
                "it sees the new map",
                () -> builder.isOn("map 5")
                        && builder.client.map().objects().all().stream()
                                .anyMatch(object -> object.role() instanceof Role.Scenery));
    }

    @Test
    default void anEditorCreatesAMapGoesThereAndDeletesItUnderAnother(TwoNodes cluster) {
        Guest editor = cluster.user("editor", UserRole.BUILDER);
        Guest visitor = cluster.user("inspector", UserRole.BUILDER);
        EditorCommand goTo = new EditorCommand.GoTo("map 8", null);
        List<String> answers = new ArrayList<>();
        EditorRequests.Answer note = refusal -> answers.add(Objects.requireNonNullElse(refusal, "ok"));

        visitor.client
                .building()
                .upload(MapCodec.toUpload(Ring.map(8, 9)), new EditorCommand.CreateMap(UUID.randomUUID()), note);
        visitor.client.building().request(goTo, note);
        cluster.arrive(visitor, "map 8");
        editor.client.building().request(new EditorCommand.RenameMap("map 8", "attic"), note);
        editor.client.building().request(new EditorCommand.DeleteMap("map 8", UUID.randomUUID(), null), note);

        cluster.arrive(visitor, "map 0");
        assertThat(answers)
                .containsExactly(
                        "ok", "ok", "a cluster cannot rename a map, as other nodes hold the portals to it", "ok");
    }

    @Test
    default void anEditorUndoesARemovalLooksAtASnapshotRestoresItAndRevivesAMap(TwoNodes cluster) {
        Guest editor = cluster.user("historian", UserRole.BUILDER);
        EditorRequests building = editor.client.building();
        List<String> answers = new ArrayList<>();
        EditorRequests.Answer note = refusal -> answers.add(Objects.requireNonNullElse(refusal, "ok"));
        Runnable answered = () -> cluster.crowd.runUntil(
                "all is answered",
                () -> !building.hasRequests() && editor.client.pendingEdits().size() == 0);
        UUID asMade = UUID.randomUUID();
        UUID beforeRemoval = UUID.randomUUID();
        UUID deleted = UUID.randomUUID();
        MapPart ground = new MapPart(0, 0);
        building.pointAt(CellPos.ORIGIN);
        building.upload(MapCodec.toUpload(Ring.map(7, 9)), new EditorCommand.CreateMap(asMade), note);
        building.request(new EditorCommand.GoTo("map 7", null), note);
        cluster.arrive(editor, "map 7");

        building.edit(Edit.setCell(new CellPos(1, 9, 0), 0, Ring.MARK), note);
        building.edit(new Edit.RemovePart(ground, beforeRemoval, null), note);
        building.edit(new Edit.RestorePart(ground, beforeRemoval), note);
        building.request(new EditorCommand.DeleteMap("map 7", UUID.randomUUID(), asMade), note);
        building.request(new EditorCommand.ViewSnapshot(beforeRemoval), note);
        cluster.crowd.runUntil(
                "it sees the snapshot",
                () -> editor.isIn()
                        && ListedSnapshot.isViewName(editor.client.map().name()));
        building.edit(new Edit.RemoveObject(1), note);
        building.request(new EditorCommand.GoTo("map 7", null), note);
        cluster.arrive(editor, "map 7");

        building.request(new EditorCommand.RestoreMap("map 7", asMade, UUID.randomUUID(), beforeRemoval), note);
        answered.run();
        building.request(new EditorCommand.DeleteMap("map 7", deleted, asMade), refusal -> {});
        cluster.arrive(editor, "map 0");
        cluster.crowd.runUntil(
                "the map is gone",
                () -> editor.client.map().builderNews().maps().names().contains("map 0")
                        && !editor.client.map().builderNews().maps().names().contains("map 7"));
        building.request(new EditorCommand.ReviveMap("map 7", deleted), note);
        building.request(new EditorCommand.GoTo("map 7", null), note);
        cluster.arrive(editor, "map 7");

        assertThat(answers)
                .filteredOn(answer -> !answer.equals("ok"))
                .containsExactly("map map 7 holds later work, and is left as it is", "a snapshot cannot be changed");
        try (WorldStore store = cluster.database.openToRead()) {
            assertThat(store.map("map 7").objects()).isEqualTo(Ring.map(7, 9).objects());
            assertThat(store.map("map 7").chunk(new ChunkPos(0, 0, 0)))
                    .isEqualTo(Ring.map(7, 9).chunk(new ChunkPos(0, 0, 0)));
        }
    }
}
