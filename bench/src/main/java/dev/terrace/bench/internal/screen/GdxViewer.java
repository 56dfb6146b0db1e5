package dev.terrace.bench.internal.screen;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthoCachedTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.terrace.bench.internal.map.SampleMap;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** libGDX's own map loader and renderers. */
final class GdxViewer implements MapViewer {
    /** The most that a batch or a cache with indices can hold. */
    private static final int MAX_SPRITES = 8191;

    private static final int PARTS_ACROSS = 3;
    private static final int PARTS_DOWN = 2;

    private static final Map<Class<?>, Object> ANSWERS = Map.of(int.class, 1, boolean.class, false);

    private final OrthographicCamera camera;
    private final List<Runnable> passes = new ArrayList<>();

    GdxViewer(Path tmx, GL20 gl, boolean cached) {
        install(gl);
        camera = new OrthographicCamera(WIDTH_PX, HEIGHT_PX);
        TiledMap map = new TmxMapLoader(FileHandle::new).load(tmx.toString());
        float middlePx = map.getProperties().get("width", Integer.class) * SampleMap.TILE_PX / 2f;
        camera.position.set(middlePx, middlePx, 0);
        if (cached) {
            map.getLayers().forEach(this::addCachedParts);
        } else {
            OrthogonalTiledMapRenderer renderer = new OrthogonalTiledMapRenderer(map, new SpriteBatch(MAX_SPRITES));
            passes.add(() -> {
                renderer.setView(camera);
                renderer.render();
            });
        }
    }

    @Override
    public void scrollBy(int acrossPx, int downPx) {
        camera.translate(acrossPx, -downPx);
    }

    @Override
    public void frame() {
        camera.update();
        for (int i = 0; i < passes.size(); i++) {
            passes.get(i).run();
        }
    }

    @Override
    public boolean isFull() {
        return true;
    }

    /**
     * Adds a cached renderer for each sixth of the screen. libGDX's cache holds four times its view, and overflows on
     * any larger part of a layer.
     */
    private void addCachedParts(MapLayer layer) {
        TiledMap alone = new TiledMap();
        alone.getLayers().add(layer);
        int widthPx = WIDTH_PX / PARTS_ACROSS;
        int heightPx = HEIGHT_PX / PARTS_DOWN;
        for (int part = 0; part < PARTS_ACROSS * PARTS_DOWN; part++) {
            int leftPx = part % PARTS_ACROSS * widthPx - WIDTH_PX / 2;
            int bottomPx = part / PARTS_ACROSS * heightPx - HEIGHT_PX / 2;
            OrthoCachedTiledMapRenderer renderer = new OrthoCachedTiledMapRenderer(alone, 1, MAX_SPRITES);
            passes.add(() -> {
                renderer.setView(
                        camera.combined, camera.position.x + leftPx, camera.position.y + bottomPx, widthPx, heightPx);
                renderer.render();
            });
        }
    }

    private static void install(GL20 gl) {
        GdxNativesLoader.load();
        Gdx.gl = gl;
        Gdx.gl20 = gl;
        Gdx.app = idle(Application.class);
        Gdx.graphics = idle(Graphics.class);
    }

    /** Makes a stub for a part of libGDX's back end, which is never called during a frame. */
    private static <T> T idle(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> ANSWERS.get(method.getReturnType())));
    }
}
