/** Who gets in: accounts, bans and the throttle on failed logins. */
@Exported(to = {"cli", "cluster"})
@NullMarked
package dev.terrace.server.internal.access;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
