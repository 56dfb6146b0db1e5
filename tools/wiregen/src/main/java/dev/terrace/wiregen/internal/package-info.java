/** The protoc plugin that generates the protocol's Java classes. It runs during the build, and is not shipped. */
@NullMarked
package dev.terrace.wiregen.internal;

import org.jspecify.annotations.NullMarked;
