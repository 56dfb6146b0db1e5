package dev.terrace.client.internal.terrain;

import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.ChunkTraits;

/** One whole version of a chunk. Immutable. */
public record KnownChunk(Chunk chunk, ContentHash hash, ChunkTraits traits) {}
