package dev.terrace.desktop.internal.gl;

/**
 * One texture of the atlas.
 *
 * @param widthPx in the pixels of its pictures. A picture that is too large for the GPU has fewer texels than that.
 */
record AtlasPage(int texture, int widthPx, int heightPx) {}
