package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceNames;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The layers that the user has asked to make solid. */
public final class SolidLayers {
    private final List<String> requested;

    /** The layers of a game's maps so far, or null for a single map. */
    private final @Nullable Set<String> seen;

    public SolidLayers(List<String> requested) {
        this(requested, null);
    }

    private SolidLayers(List<String> requested, @Nullable Set<String> seen) {
        this.requested = List.copyOf(requested);
        this.seen = seen;
    }

    /** For a whole game, in which it is enough that some map has each layer. {@link #checkAllSeen} checks that. */
    public static SolidLayers ofGame(List<String> requested) {
        return new SolidLayers(requested, new LinkedHashSet<>());
    }

    /** Refuses a requested name that none of a game's maps has had. */
    public void checkAllSeen(Path game) {
        new SolidLayers(requested).checkAllAmong(game, Objects.requireNonNull(seen));
    }

    public boolean isRequested(String layerName) {
        return requested.stream().anyMatch(name -> same(name, layerName));
    }

    /** Refuses a requested name that none of the source's layers has. */
    public void checkAllAmong(Path source, Collection<String> layerNames) {
        if (seen != null) {
            seen.addAll(layerNames);
            return;
        }
        for (String name : requested) {
            if (layerNames.stream().noneMatch(layerName -> same(name, layerName))) {
                String known =
                        layerNames.stream().distinct().map(SourceNames::quote).collect(Collectors.joining(", "));
                throw new FileException(
                        source,
                        "there is no layer " + SourceNames.quote(name) + " to make solid; "
                                + (known.isEmpty() ? "it has no layers" : "its layers are " + known));
            }
        }
    }

    private static boolean same(String one, String other) {
        return SourceNames.fold(one.strip()).equals(SourceNames.fold(other.strip()));
    }
}
