/** The terrace command: one class a subcommand, and nothing but wiring. Not API. */
@NullMarked
package dev.terrace.cli.internal;

import org.jspecify.annotations.NullMarked;
