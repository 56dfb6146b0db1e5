/** The step of the build that writes the notices for others' work in the archive and the Docker image. */
@NullMarked
package dev.terrace.cli.internal.notices;

import org.jspecify.annotations.NullMarked;
