/** What messages say, as plain records. Code that neither sends nor receives uses these, and no generated type. */
@Exported(to = {"client", "desktop", "editor", "play", "server"})
@NullMarked
package dev.terrace.protocol.internal.message;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
