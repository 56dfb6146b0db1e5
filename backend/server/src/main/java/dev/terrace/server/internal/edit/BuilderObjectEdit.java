package dev.terrace.server.internal.edit;

import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.object.ObjectMerge;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.MapObject;
import org.jspecify.annotations.Nullable;

/**
 * A builder's edit, as it applies to the map now. Editors see objects as they were authored and may not have heard of
 * each other's changes, so a change of an object is merged with its authored version, and then repeated on what play has
 * made of that. An object that play has removed comes back with it.
 *
 * @param edit what changes for players
 * @param authored how the edit's object is to be authored, or null if that is just as the edit leaves it
 */
record BuilderObjectEdit(Edit edit, @Nullable MapObject authored) {
    /** Throws a {@link TerraceException} if the edit is of an object that is not as the builder expects. */
    static BuilderObjectEdit of(EditTarget map, Edit edit) {
        if (edit instanceof Edit.SwapObject swap) {
            return ofSwap(map, swap);
        } else if (edit instanceof Edit.SetInPlay set) {
            return ofPlay(map, set);
        } else if (edit instanceof Edit.PutObject put) {
            return new BuilderObjectEdit(edit, withoutGameData(map, put.object()));
        }
        return new BuilderObjectEdit(edit, null);
    }

    /** Its edit must have passed {@link EditRules}, and its chunks must be in memory. */
    MapChange changeOf(EditTarget map) {
        MapChange change = MapChange.of(map, edit, true);
        return authored == null ? change : change.withAuthored(authored);
    }

    private static BuilderObjectEdit ofSwap(EditTarget map, Edit.SwapObject swap) {
        int id = swap.objectId();
        MapObject authored = map.asAuthored(id);
        MapObject inPlay = map.objects().get(id);
        MapObject expected = swap.expected();
        MapObject changed = swap.object();
        if (authored == null) {
            return new BuilderObjectEdit(swap, null);
        } else if (expected == null) {
            throw EditRules.changedByAnother(id);
        } else if (changed == null) {
            return new BuilderObjectEdit(expected.equals(authored) ? new Edit.RemoveObject(id) : swap, null);
        }
        MapObject merged = ObjectMerge.CHANGE_WINS.of(expected, changed, authored);
        if (!merged.equals(ObjectMerge.CURRENT_WINS.of(expected, changed, authored))) {
            // The rules refuse it, unless it comes from a builder who is no editor and has seen the state of play.
            return new BuilderObjectEdit(swap, withoutGameData(map, changed));
        } else if (inPlay == null || inPlay.equals(authored)) {
            return new BuilderObjectEdit(new Edit.PutObject(merged), null);
        }
        return new BuilderObjectEdit(new Edit.PutObject(ObjectMerge.CHANGE_WINS.of(expected, changed, inPlay)), merged);
    }

    private static BuilderObjectEdit ofPlay(EditTarget map, Edit.SetInPlay set) {
        int id = set.objectId();
        MapObject authored = map.asAuthored(id);
        if (authored == null
                || DerivedWalls.includes(authored)
                || map.originals().isMadeByGame(id)) {
            throw new TerraceException("map " + map.name() + " has no authored object " + id);
        }
        return new BuilderObjectEdit(
                set.object() == null ? new Edit.RemoveObject(id) : new Edit.PutObject(set.object()), authored);
    }

    /** For an object that may have been made from the state of play. Returns null if play has not changed it. */
    private static @Nullable MapObject withoutGameData(EditTarget map, MapObject object) {
        MapObject original = map.originals().find(object.id());
        MapObject inPlay = map.objects().get(object.id());
        return original == null || inPlay == null
                ? null
                : object.withProperties(
                        ObjectMerge.CHANGE_WINS.of(inPlay.properties(), object.properties(), original.properties()));
    }
}
