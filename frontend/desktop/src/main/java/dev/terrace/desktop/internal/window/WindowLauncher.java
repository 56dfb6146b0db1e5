package dev.terrace.desktop.internal.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import com.badlogic.gdx.graphics.glutils.HdpiMode;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.terrace.desktop.game.GraphicsBackEnd;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.map.PixelSize;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Platform;

/** Opens windows. Call it on the main thread. */
public final class WindowLauncher {
    private static final int MIN_WIDTH = 760;
    private static final int MIN_HEIGHT = 440;
    private static final int USUAL_WIDTH = 1280;
    private static final int USUAL_HEIGHT = 800;
    private static final int USUAL_REFRESH_HZ = 60;
    private static final double MAX_SHARE_OF_SCREEN = 0.9;

    private WindowLauncher() {}

    /**
     * Checks that a window can be opened. It refuses a back end that this system lacks, and throws a
     * {@link NoDisplayException} if there is no display.
     */
    public static void require(GraphicsBackEnd graphics) {
        LwjglOutput.install();
        leaveFirstThreadToMacOs();
        Angle angle = Angle.of(graphics);
        if (angle != null) {
            angle.requireSystem(Platform.get(), Platform.getArchitecture());
        }
        if (Platform.get() == Platform.LINUX) {
            choosePlatform();
        }
        if (!GLFW.glfwInit() || GLFW.glfwGetPrimaryMonitor() == 0) {
            throw new NoDisplayException(lastError());
        }
    }

    /** Runs a listener in a window until that closes. With no size, it takes one that suits the screen. */
    public static void run(
            ApplicationListener listener, String title, @Nullable PixelSize size, GraphicsBackEnd graphics) {
        require(graphics);
        Angle angle = Angle.of(graphics);
        if (angle != null) {
            angle.choose();
            require(graphics);
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        Lwjgl3ApplicationConfiguration.errorStream = new PrintStream(errors, true, UTF_8);
        try {
            new Lwjgl3Application(listener, configuration(title, size, angle));
        } catch (GdxRuntimeException e) {
            // libGDX sets Gdx.gl only once the window is open, so in that case the failure is not about the display.
            if (Gdx.gl != null) {
                throw e;
            }
            Matcher described = Pattern.compile("Description *: *(.*)").matcher(errors.toString(UTF_8));
            String reason = PlainText.of(described.find() ? described.group(1) : String.valueOf(e.getMessage()));
            throw angle == null
                    ? new NoDisplayException(reason)
                    : angle.failure("no driver for it would start (" + reason + ")");
        }
    }

    /** The pixel density of the open window, which is 1 for an ordinary screen. This allocates, so call it seldom. */
    public static float scale() {
        float[] scale = {1};
        GLFW.glfwGetWindowContentScale(
                ((Lwjgl3Graphics) Gdx.graphics).getWindow().getWindowHandle(), scale, new float[1]);
        return Math.max(1, Math.round(Math.max(scale[0], Gdx.graphics.getBackBufferScale()) * 4) / 4f);
    }

    /**
     * macOS lets only a process's first thread open a window, and Java runs {@code main} there only with {@code
     * -XstartOnFirstThread}. Without that, a build of GLFW is taken that hands its calls over.
     */
    private static void leaveFirstThreadToMacOs() {
        if (Platform.get() == Platform.MACOSX
                && !isSet("JAVA_STARTED_ON_FIRST_THREAD_"
                        + ProcessHandle.current().pid())) {
            Lwjgl3ApplicationConfiguration.useGlfwAsync();
        }
    }

    /**
     * Chooses X11 if there is a display for it. Left to itself, GLFW would try both X11 and Wayland, and give the
     * reason for neither failure.
     */
    private static void choosePlatform() {
        if (isSet("DISPLAY")) {
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        } else if (!isSet("WAYLAND_DISPLAY")) {
            throw new NoDisplayException("there is no display, as DISPLAY is not set");
        }
    }

    private static boolean isSet(String variable) {
        return !requireNonNullElse(System.getenv(variable), "").isEmpty();
    }

    private static Lwjgl3ApplicationConfiguration configuration(
            String title, @Nullable PixelSize given, @Nullable Angle angle) {
        Graphics.DisplayMode screen = Lwjgl3ApplicationConfiguration.getDisplayMode();
        PixelSize size = given != null ? given : usualSize(screen);
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        if (angle != null) {
            config.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.ANGLE_GLES20, 2, 0);
        }
        config.setWindowListener(new RendererCheck(angle));
        config.setTitle(title);
        config.setWindowedMode(size.widthPx(), size.heightPx());
        config.setWindowSizeLimits(Math.min(MIN_WIDTH, size.widthPx()), Math.min(MIN_HEIGHT, size.heightPx()), -1, -1);
        config.setBackBufferConfig(8, 8, 8, 0, 0, 0, 0);
        config.setHdpiMode(HdpiMode.Pixels);
        config.disableAudio(true);
        // A hidden window has no vertical sync to wait for, and would otherwise take a whole core.
        config.setForegroundFPS(Math.max(USUAL_REFRESH_HZ, screen.refreshRate) + 1);
        return config;
    }

    /**
     * The default size of a window. It is scaled for the screen's density on X11 and Windows, while macOS measures
     * windows in points already.
     */
    private static PixelSize usualSize(Graphics.DisplayMode screen) {
        float[] scale = {1};
        if (GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_X11 || GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WIN32) {
            GLFW.glfwGetMonitorContentScale(GLFW.glfwGetPrimaryMonitor(), scale, new float[1]);
        }
        return new PixelSize((int) Math.min(USUAL_WIDTH * scale[0], screen.width * MAX_SHARE_OF_SCREEN), (int)
                Math.min(USUAL_HEIGHT * scale[0], screen.height * MAX_SHARE_OF_SCREEN));
    }

    private static String lastError() {
        PointerBuffer description = PointerBuffer.allocateDirect(1);
        return GLFW.glfwGetError(description) == GLFW.GLFW_NO_ERROR
                ? "there is no screen"
                : description.getStringUTF8(0);
    }
}
