package dev.terrace.desktop.internal.window;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.backends.lwjgl3.angle.ANGLELoader;
import dev.terrace.desktop.game.GraphicsBackEnd;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeEGL;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** ANGLE, which turns OpenGL ES into the calls of another back end. */
enum Angle {
    VULKAN("Vulkan", GLFW.GLFW_ANGLE_PLATFORM_TYPE_VULKAN, "Linux or Windows on an x86 processor"),
    D3D11("Direct3D11", GLFW.GLFW_ANGLE_PLATFORM_TYPE_D3D11, "Windows on an x86 processor"),
    METAL("Metal", GLFW.GLFW_ANGLE_PLATFORM_TYPE_METAL, "macOS");

    private static final String VULKAN_LOADER = "libvulkan.so.1";

    private final String wordInRenderer;
    private final int platformType;
    private final String needs;

    Angle(String wordInRenderer, int platformType, String needs) {
        this.wordInRenderer = wordInRenderer;
        this.platformType = platformType;
        this.needs = needs;
    }

    /** The ANGLE platform for a back end, or null for OpenGL, which needs none. */
    static @Nullable Angle of(GraphicsBackEnd graphics) {
        return switch (graphics) {
            case OPENGL -> null;
            case VULKAN -> VULKAN;
            case D3D11 -> D3D11;
            case METAL -> METAL;
        };
    }

    void requireSystem(Platform system, Platform.Architecture processor) {
        boolean windows = system == Platform.WINDOWS
                && (processor == Platform.Architecture.X64 || processor == Platform.Architecture.X86);
        boolean fits = switch (this) {
            case VULKAN -> windows || (system == Platform.LINUX && processor == Platform.Architecture.X64);
            case D3D11 -> windows;
            case METAL -> system == Platform.MACOSX;
        };
        if (!fits) {
            throw failure("it needs " + needs);
        }
    }

    /** Selects this platform. Initialise GLFW again afterwards, since it reads its hints only then. */
    void choose() {
        if (Platform.get() == Platform.LINUX) {
            unpackForLinux();
            chooseThroughEnvironment();
        } else {
            GLFW.glfwTerminate();
            GLFW.glfwInitHint(GLFW.GLFW_ANGLE_PLATFORM_TYPE, platformType);
        }
    }

    /**
     * Refuses any renderer but this one. Without a driver for the chosen back end, ANGLE or the system may silently use
     * another.
     */
    void requireRenderer(String renderer) {
        if (!renderer.startsWith("ANGLE") || !renderer.contains(wordInRenderer)) {
            throw failure("what loaded instead is " + renderer);
        }
    }

    TerraceException failure(String reason) {
        return new TerraceException("cannot draw with " + name().toLowerCase(Locale.ROOT) + ": " + reason);
    }

    /**
     * libGDX loads ANGLE under names that GLFW does not ask for on Linux, which then finds the system's OpenGL ES. So
     * GLFW and LWJGL are given whole paths. ANGLE looks for Vulkan only in its own folder.
     */
    private void unpackForLinux() {
        Path vulkan = systemVulkan();
        try {
            Path folder = Files.createTempDirectory("terrace-angle");
            folder.toFile().deleteOnExit();
            Files.createSymbolicLink(folder.resolve(VULKAN_LOADER), vulkan)
                    .toFile()
                    .deleteOnExit();
            String egl = unpack("libEGL.so", folder);
            String gles = unpack("libGLESv2.so", folder);
            GLFWNativeEGL.setEGLPath(egl);
            GLFWNativeEGL.setGLESPath(gles);
            Configuration.EGL_LIBRARY_NAME.set(egl);
            Configuration.OPENGLES_LIBRARY_NAME.set(gles);
        } catch (IOException e) {
            throw failure("ANGLE cannot be unpacked: " + e.getMessage());
        }
    }

    /**
     * Selects the platform through an environment variable, because with its own hint on X11 GLFW passes the window in
     * a form that this ANGLE refuses. The string is never freed, as putenv keeps it.
     */
    private void chooseThroughEnvironment() {
        try (SharedLibrary libc = APIUtil.apiCreateLibrary("libc.so.6")) {
            ByteBuffer setting = MemoryUtil.memASCII("ANGLE_DEFAULT_PLATFORM=" + name().toLowerCase(Locale.ROOT));
            JNI.invokePI(MemoryUtil.memAddress(setting), APIUtil.apiGetFunctionAddress(libc, "putenv"));
        }
    }

    private Path systemVulkan() {
        try (SharedLibrary loader = APIUtil.apiCreateLibrary(VULKAN_LOADER)) {
            return Path.of(requireNonNull(loader.getPath()));
        } catch (UnsatisfiedLinkError e) {
            throw failure(VULKAN_LOADER + " is not installed");
        }
    }

    private static String unpack(String library, Path folder) throws IOException {
        Path file = folder.resolve(library);
        file.toFile().deleteOnExit();
        try (InputStream in = requireNonNull(ANGLELoader.class.getResourceAsStream("/linux64/" + library))) {
            Files.copy(in, file);
        }
        return file.toString();
    }
}
