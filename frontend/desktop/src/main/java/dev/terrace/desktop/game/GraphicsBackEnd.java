package dev.terrace.desktop.game;

/** What a window draws with. All but OpenGL go through ANGLE. One that cannot be had is an error. */
public enum GraphicsBackEnd {
    OPENGL,
    /** On Linux and Windows, with an x86 processor. */
    VULKAN,
    /** Direct3D 11, on Windows with an x86 processor. */
    D3D11,
    /** On macOS. */
    METAL
}
