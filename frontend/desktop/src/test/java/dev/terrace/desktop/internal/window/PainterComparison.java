package dev.terrace.desktop.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import dev.terrace.desktop.game.GraphicsBackEnd;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.CellPos;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Paints scenes with both painters, and prints for each how many pixels differ. */
public final class PainterComparison extends ApplicationAdapter {
    static final int ZOOM_STEPS = 5;

    /** The painters round differently where they blend and light. */
    private static final int TOLERANCE_OF_255 = 6;

    private final Path folder;

    private PainterComparison(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) {
        WindowLauncher.run(
                new PainterComparison(Path.of(args[0])),
                "Terrace",
                new PixelSize(SteppedView.WIDTH_PX, SteppedView.HEIGHT_PX),
                GraphicsBackEnd.valueOf(args[1]));
    }

    @Override
    public void create() {
        // Only the frames that are compared need pixels, which are slow to draw in software.
        Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
        Gdx.gl.glScissor(0, 0, 0, 0);
        compareVillage();
        int[] near = compareNoise(0);
        int[] far = compareNoise(1_000_000_000);
        System.out.println("far away: " + differences(near, far, 0));
        Gdx.app.exit();
    }

    private void compareVillage() {
        try (SteppedView view = new SteppedView(SampleWorlds.village(folder.resolve("village")))) {
            compare("top-down", view);
            view.turnIsometric();
            compare("isometric", view);
            view.teleport(new CellPos(-5, -9, -1));
            compare("torchlight", view);
        }
    }

    private int[] compareNoise(int middle) {
        try (SteppedView view = new SteppedView(SampleWorlds.noise(folder.resolve("noise" + middle), middle))) {
            view.frame(TimeUnit.SECONDS.toNanos(60)
                    - TimeUnit.MILLISECONDS.toNanos(view.live.scene().timeMs()));
            int[] first = compare("noise", view);
            for (int i = 0; middle == 0 && i < ZOOM_STEPS; i++) {
                view.live.cameraController().zoom().step(-1);
                view.frame(TimeUnit.MILLISECONDS.toNanos(1070));
                compare("zoomed", view);
            }
            return first;
        }
    }

    private static int[] compare(String name, SteppedView view) {
        Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
        view.frame(0);
        Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
        ByteBuffer rgba = ByteBuffer.allocateDirect(SteppedView.WIDTH_PX * SteppedView.HEIGHT_PX * Integer.BYTES);
        Gdx.gl.glReadPixels(
                0, 0, SteppedView.WIDTH_PX, SteppedView.HEIGHT_PX, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, rgba);
        int[] pixels = new int[SteppedView.WIDTH_PX * SteppedView.HEIGHT_PX];
        Arrays.setAll(pixels, i -> {
            int row = SteppedView.HEIGHT_PX - 1 - i / SteppedView.WIDTH_PX;
            return rgba.getInt((row * SteppedView.WIDTH_PX + i % SteppedView.WIDTH_PX) * Integer.BYTES) >>> Byte.SIZE;
        });
        assertThat(Arrays.stream(pixels).distinct().count())
                .as("colours in " + name)
                .isGreaterThan(50);
        System.out.println(name + ": " + differences(pixels, view.pixels(), TOLERANCE_OF_255));
        return pixels;
    }

    private static long differences(int[] a, int[] b, int tolerance) {
        return IntStream.range(0, a.length)
                .filter(i -> distance(a[i], b[i], 0) > tolerance
                        || distance(a[i], b[i], 8) > tolerance
                        || distance(a[i], b[i], 16) > tolerance)
                .count();
    }

    private static int distance(int a, int b, int shift) {
        return Math.abs((a >> shift & 255) - (b >> shift & 255));
    }
}
