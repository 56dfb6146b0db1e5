package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceNames;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** The layers that the user has asked to make solid. */
public final class SolidLayers {
    private final List<String> requested;

    public SolidLayers(List<String> requested) {
        this.requested = List.copyOf(requested);
    }

    public boolean isRequested(String layerName) {
        return requested.stream().anyMatch(name -> same(name, layerName));
    }

    /** Refuses a requested name that none of the source's layers has. */
    public void checkAllAmong(Path source, Collection<String> layerNames) {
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
