package dev.terrace.web.internal.platform;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Tells TeaVM which resources to compile into the page. It runs during the build. */
public final class EmbeddedResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> reachableClasses) {
        return new String[] {"dev/terrace/art/internal/sprites.png", "dev/terrace/art/internal/sprites.txt"};
    }
}
