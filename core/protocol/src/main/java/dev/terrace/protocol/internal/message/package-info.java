/** What messages say, as plain records. Code that neither sends nor receives uses these, and no generated type. */
@NullMarked
package dev.terrace.protocol.internal.message;

import org.jspecify.annotations.NullMarked;
