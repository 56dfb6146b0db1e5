package dev.terrace.world.internal.media;

import dev.terrace.world.ContentHash;

/** Identifies a sound or a piece of music. Clients are never told its name. */
public record SoundFile(ContentHash hash, SoundFormat format) {}
