package dev.terrace.formats.internal.ldtk;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One of a project's lists of definitions, by uid. */
final class LdtkDefinitions {
    private final String kind;
    private final Map<Integer, LdtkNode> byUid = new LinkedHashMap<>();

    LdtkDefinitions(LdtkNode list, String kind) {
        this.kind = kind;
        list.items().forEach(item -> byUid.put(item.get("uid").whole(0, 1 << 24), item));
    }

    /** The definitions, in the project's order. */
    List<LdtkNode> all() {
        return List.copyOf(byUid.values());
    }

    LdtkNode named(LdtkNode uid) {
        LdtkNode found = byUid.get(uid.whole());
        if (found == null) {
            throw uid.fault("the project has no " + kind + " with the uid " + uid.whole());
        }
        return found;
    }
}
