/** What a client knows of its map, and the pipeline that unpacks and meshes chunks off the frame thread. */
@NullMarked
package dev.terrace.client.internal.terrain;

import org.jspecify.annotations.NullMarked;
