/** The painter that needs no display: it fills a Java2D image. */
@Exported(to = {"cli", "desktop", "editor", "play", "web"})
@NullMarked
package dev.terrace.render.internal.paint;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
