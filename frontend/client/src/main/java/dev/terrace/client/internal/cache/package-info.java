/** Chunks and images by hash, kept so that they are downloaded once. Not API. */
@NullMarked
package dev.terrace.client.internal.cache;

import org.jspecify.annotations.NullMarked;
