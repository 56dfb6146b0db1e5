package dev.terrace.play.internal.gl;

/**
 * One texture of the atlas.
 *
 * @param widthPx its width in the pixels of its pictures, which is more than its width in texels if a picture was too
 *     large for the GPU
 */
record AtlasPage(int texture, int widthPx, int heightPx) {}
