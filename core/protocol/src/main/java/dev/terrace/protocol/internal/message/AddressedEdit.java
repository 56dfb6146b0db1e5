package dev.terrace.protocol.internal.message;

import dev.terrace.world.edit.Edit;
import java.util.UUID;

/** A builder's edit with its id, by which a server applies it once, and the map that it was made on. */
public record AddressedEdit(UUID id, String map, Edit edit) {}
