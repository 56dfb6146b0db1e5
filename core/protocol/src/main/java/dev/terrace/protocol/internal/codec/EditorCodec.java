package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.message.BuilderCursor;
import dev.terrace.protocol.internal.message.CheckReport;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.protocol.internal.message.MapList;
import dev.terrace.protocol.internal.message.MapOutline;
import dev.terrace.protocol.internal.wire.Wire;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Encodes an editor's commands, and decodes the news that only editors are sent. */
public final class EditorCodec {
    private EditorCodec() {}

    /** The server's answer will carry {@code requestId}. */
    public static Wire.Build encode(UUID requestId, EditorCommand command) {
        Wire.Build.Builder wire = Wire.Build.newBuilder().setRequestId(ValueCodec.encode(requestId));
        if (command instanceof EditorCommand.GoTo goTo) {
            wire.getGoToBuilder().setMap(goTo.map());
            if (goTo.at() != null) {
                wire.getGoToBuilder().setAt(ValueCodec.encode(goTo.at()));
            }
        } else if (command instanceof EditorCommand.UploadPart part) {
            wire.getUploadPartBuilder().setOffset(part.offsetBytes()).setData(part.data());
        } else if (command instanceof EditorCommand.StoreImage) {
            wire.setStoreImage(true);
        } else if (command instanceof EditorCommand.CreateMap create) {
            wire.setCreateMap(true);
            setKeys(wire, create.keepAs(), null);
        } else if (command instanceof EditorCommand.ChangeTileset change) {
            wire.setChangeTileset(change.name());
        } else if (command instanceof EditorCommand.SendTileset send) {
            wire.setSendTileset(send.name());
        } else if (command instanceof EditorCommand.RenameMap rename) {
            wire.getRenameMapBuilder().setFrom(rename.from()).setTo(rename.to());
        } else if (command instanceof EditorCommand.DeleteMap delete) {
            wire.setDeleteMap(delete.map());
            setKeys(wire, delete.keepAs(), delete.unchangedSince());
        } else if (command instanceof EditorCommand.RestoreMap restore) {
            wire.getRestoreMapBuilder().setMap(restore.map()).setSnapshot(ValueCodec.encode(restore.snapshot()));
            setKeys(wire, restore.keepAs(), restore.unchangedSince());
        } else if (command instanceof EditorCommand.ReviveMap revive) {
            wire.getReviveMapBuilder().setMap(revive.map()).setSnapshot(ValueCodec.encode(revive.snapshot()));
        } else if (command instanceof EditorCommand.TakeSnapshot take) {
            wire.setTakeSnapshot(take.name());
            if (take.keepAs() != null) {
                setKeys(wire, take.keepAs(), null);
            }
        } else if (command instanceof EditorCommand.ListSnapshots list) {
            wire.setListSnapshots(list.map());
        } else if (command instanceof EditorCommand.ViewSnapshot view) {
            wire.setViewSnapshot(ValueCodec.encode(view.snapshot()));
        } else if (command instanceof EditorCommand.SurveyLevel survey) {
            wire.setSurveyLevel(survey.z());
        } else if (command instanceof EditorCommand.Clean) {
            wire.setClean(true);
        } else if (command instanceof EditorCommand.Check) {
            wire.setCheck(true);
        } else if (command instanceof EditorCommand.ReserveObjectIds reserve) {
            wire.setReserveObjectIds(reserve.count());
        } else if (command instanceof EditorCommand.ListPresets) {
            wire.setListPresets(true);
        } else if (command instanceof EditorCommand.PutPreset put) {
            wire.setPutPreset(PresetCodec.encode(put.preset()));
        } else {
            throw new AssertionError("no encoding for " + command);
        }
        return wire.build();
    }

    public static MapList decode(Wire.BuildNews.Maps wire) {
        return new MapList(
                wire.getNamesList(),
                wire.getStart(),
                wire.getRenameCount(),
                wire.getRenamesList().stream()
                        .map(each -> new EditorCommand.RenameMap(each.getFrom(), each.getTo()))
                        .toList());
    }

    public static MapOutline decode(Wire.BuildNews.Outline wire) {
        return new MapOutline(
                ValueCodec.cell(wire.getSpawn()),
                wire.hasCeiling() ? wire.getCeiling() : null,
                wire.getTileTypes(),
                wire.getTerrainSets(),
                wire.getActorsOverlap(),
                wire.getTilesetsList(),
                wire.getUnsentTilesetsList());
    }

    public static List<BuilderCursor> decode(Wire.BuildNews.Cursors wire) {
        return wire.getCursorsList().stream()
                .map(cursor -> new BuilderCursor(cursor.getBuilder(), ValueCodec.cell(cursor.getAt())))
                .toList();
    }

    public static CheckReport decode(Wire.BuildNews.Findings wire) {
        return new CheckReport(
                wire.getFindingsList().stream()
                        .map(found -> new CheckReport.Fault(
                                found.getMap(), ValueCodec.cell(found.getAt()), found.getPlace(), found.getProblem()))
                        .toList(),
                wire.getUnlisted());
    }

    public static List<ListedSnapshot> decode(Wire.BuildNews.Snapshots wire) {
        return wire.getSnapshotsList().stream()
                .map(each -> new ListedSnapshot(
                        each.getId(),
                        ValueCodec.id(each.getKey()),
                        each.getMap(),
                        each.getTimeMs(),
                        each.getReason(),
                        each.getNamed()))
                .toList();
    }

    private static void setKeys(Wire.Build.Builder wire, UUID keepAs, @Nullable UUID unchangedSince) {
        wire.setKeepAs(ValueCodec.encode(keepAs));
        if (unchangedSince != null) {
            wire.setUnchangedSince(ValueCodec.encode(unchangedSince));
        }
    }
}
