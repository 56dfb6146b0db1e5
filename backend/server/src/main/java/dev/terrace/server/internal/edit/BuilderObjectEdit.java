package dev.terrace.server.internal.edit;

import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.object.ObjectMerge;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import org.jspecify.annotations.Nullable;

/**
 * A builder's edit, as it applies to the map now. Builders see objects as they were authored and may not have heard of
 * each other's changes, so a change of an object is merged with what the map holds.
 *
 * @param authoredId the object whose state of play gives way to the builder's, or null
 */
record BuilderObjectEdit(Edit edit, @Nullable Integer authoredId) {
    /** An edit that cannot be merged is left as it is, for {@link EditRules} to refuse. */
    static BuilderObjectEdit of(EditTarget map, Edit edit) {
        if (!(edit instanceof Edit.SwapObject swap)) {
            return new BuilderObjectEdit(
                    edit, edit instanceof Edit.PutObject put ? put.object().id() : null);
        }
        int id = swap.objectId();
        MapObject current = map.objects().get(id);
        MapObject expected = swap.expected();
        if (current == null || expected == null) {
            return new BuilderObjectEdit(edit, null);
        }
        MapObject authored = map.asAuthored(current);
        MapObject changed = swap.object();
        if (changed == null) {
            return new BuilderObjectEdit(expected.equals(authored) ? new Edit.RemoveObject(id) : edit, null);
        }
        MapObject merged = ObjectMerge.CHANGE_WINS.of(expected, changed, authored);
        if (!merged.equals(ObjectMerge.CURRENT_WINS.of(expected, changed, authored))) {
            return new BuilderObjectEdit(edit, null);
        }
        if (merged.role() instanceof Role.Door door
                && authored.role() instanceof Role.Door before
                && current.role() instanceof Role.Door inPlay
                && door.open() == before.open()) {
            return new BuilderObjectEdit(new Edit.PutObject(merged.withRole(door.withOpen(inPlay.open()))), null);
        }
        return new BuilderObjectEdit(new Edit.PutObject(merged), id);
    }
}
