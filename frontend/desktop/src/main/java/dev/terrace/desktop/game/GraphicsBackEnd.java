package dev.terrace.desktop.game;

/**
 * The graphics API that a window draws with. All but OpenGL go through ANGLE. Choosing one that is not available is an
 * error.
 */
public enum GraphicsBackEnd {
    OPENGL,
    /** Vulkan, on Linux and Windows with an x86 processor. */
    VULKAN,
    /** Direct3D 11, on Windows with an x86 processor. */
    D3D11,
    /** Metal, on macOS. */
    METAL
}
