/** Who gets in: accounts, bans and the throttle on failed logins. */
@NullMarked
package dev.terrace.server.internal.access;

import org.jspecify.annotations.NullMarked;
