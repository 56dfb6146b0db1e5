package dev.terrace.client.internal.terrain;

/** How far a chunk has come on its way to the screen. An edited chunk shows its old mesh until the new one is made. */
public enum ChunkState {
    /** Known to exist, with no content yet. It draws as black. */
    PLACEHOLDER,
    COMPRESSED,
    UNPACKED,
    MESHED,
    UPLOADED
}
