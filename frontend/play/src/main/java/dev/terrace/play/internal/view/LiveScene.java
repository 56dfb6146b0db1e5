package dev.terrace.play.internal.view;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.terrain.ChunkMeshes;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns what a client holds into a {@link Scene} for either painter. While nothing arrives, it allocates nothing. */
public final class LiveScene {
    /** The colour behind all levels, which also shows where a chunk has not arrived. */
    public static final int BACKGROUND_ARGB = 0xFF000000;

    /** Terrain is asked for beyond the screen's edge, so that it is there when the camera comes. */
    private static final int LOOK_AHEAD_CELLS = 16;

    private static final double NANOS_PER_SECOND = 1e9;

    private final GameClient client;
    private final KnownMap map;
    private final MeshHolder holder;
    private final Mesher mesher = new Mesher();
    private final CameraController cameraController = new CameraController();
    private final Scene scene = new Scene(cameraController.camera());
    private final ShownLevels levels;
    private final DecodedImages images;
    private final ObjectMeshes objects;
    private final WallMeshes walls;
    private final LevelLights lights;
    private final LiveActors actors;
    private final LiveProjectiles projectiles;
    private Consumer<ActorMesher> marks = sceneActors -> {};
    private MeshStyle style;
    private ChunkMeshes<Mesh> tiles;
    private String mapName = "";
    private @Nullable Level projected;
    private Projection projection = cameraController.camera().projection();
    private boolean started;
    private long startNanos;
    private long lastNanos;

    /** Takes over the meshing of the client's chunks. The workers decode images and mesh walls. */
    public LiveScene(GameClient client, Executor workers, ImageDecoder decoder, SpriteSet sprites, MeshStyle style) {
        this(client, workers, decoder, sprites, style, MeshHolder.NONE);
    }

    LiveScene(
            GameClient client,
            Executor workers,
            ImageDecoder decoder,
            SpriteSet sprites,
            MeshStyle style,
            MeshHolder holder) {
        this.client = client;
        this.holder = holder;
        this.style = style;
        map = client.map();

        levels = new ShownLevels(client);
        images = new DecodedImages(map.images(), sprites.images(), decoder);
        objects = new ObjectMeshes(map, mesher, this::release);
        walls = new WallMeshes(map, mesher, workers, this::release);
        lights = new LevelLights(client);
        actors = new LiveActors(client, sprites.sprites());
        projectiles = new LiveProjectiles(client);
        tiles = map.chunks().meshWith(new TileMesher(mesher, style, map.definitions(), this::release));
    }

    public Scene scene() {
        return scene;
    }

    public CameraController cameraController() {
        return cameraController;
    }

    /** The time that the last frame showed. */
    public long frameNanos() {
        return lastNanos;
    }

    public ShownLevels levels() {
        return levels;
    }

    public DecodedImages images() {
        return images;
    }

    public MeshStyle style() {
        return style;
    }

    /** Changes the style, which rebuilds every mesh. */
    public void setStyle(MeshStyle style) {
        this.style = style;
        projected = null;
        objects.clear();
        walls.clear();
        tiles = map.chunks().meshWith(new TileMesher(mesher, style, map.definitions(), this::release));
    }

    /** Adds sprites, each of which replaces any of the same name. */
    public void addSprites(SpriteSet sprites) {
        images.addSpriteSheets(sprites.images());
        actors.add(sprites.sprites());
    }

    /** Sets the function that names each actor's sprite in each frame. */
    public void chooseSprites(Function<RemoteActor, String> chooser) {
        actors.chooseWith(chooser);
    }

    /** For an editor: shows dark levels as in daylight, and the levels below more faintly. */
    public void setDaylight(boolean daylight) {
        lights.setDaylight(daylight);
    }

    /** Sets a callback that adds marks to each frame, such as an outline under the mouse. */
    public void setMarks(Consumer<ActorMesher> marks) {
        this.marks = marks;
    }

    /** Builds the frame. Call it after {@link GameClient#update}, with the time of the client's clock. */
    public Scene update(int widthPx, int heightPx, long nowNanos) {
        double seconds = advanceClock(nowNanos);
        forgetLastMap();
        RemoteActor self = client.actors().self();
        aim(self, widthPx, heightPx, nowNanos, seconds);
        levels.update(cameraController, style.view());
        scene.begin(levels.top(), TimeUnit.NANOSECONDS.toMillis(nowNanos - startNanos));
        addImages();
        addTiles();
        addAll(walls.current(style, cameraController, levels));
        addAll(objects.current(style));
        if (self != null) {
            lights.update(scene, cameraController, levels, self, nowNanos);
            actors.addTo(scene, levels, nowNanos, seconds);
            projectiles.addTo(scene, levels);
        }
        marks.accept(scene.actors());
        scene.end();
        return scene;
    }

    private double advanceClock(long nowNanos) {
        if (!started) {
            started = true;
            startNanos = nowNanos;
            lastNanos = nowNanos;
        }
        double seconds = (double) (nowNanos - lastNanos) / NANOS_PER_SECOND;
        lastNanos = nowNanos;
        return seconds;
    }

    private void forgetLastMap() {
        if (!mapName.equals(map.name())) {
            if (!mapName.isEmpty()) {
                cameraController.setFree(false);
                images.clear();
                walls.clear();
                holder.reset();
            }
            mapName = map.name();
        }
    }

    @SuppressWarnings("ReferenceEquality") // A changed level is a new object, and comparing deeply allocates.
    private void aim(@Nullable RemoteActor self, int widthPx, int heightPx, long nowNanos, double seconds) {
        if (self != null) {
            cameraController.follow(self, nowNanos);
        }
        Level level = map.definitions().level(cameraController.z());
        if (level != null && level != projected) {
            projected = level;
            projection = style.projection(level);
        }
        client.sound().setRight(projection.inWorld(Direction.E));
        cameraController.aim(projection, Math.max(1, widthPx), Math.max(1, heightPx), seconds);
        int reachCells = cameraController.camera().reachCells() + LOOK_AHEAD_CELLS;
        if (cameraController.isFree()) {
            client.camera()
                    .lookAt(cameraController.cellX(), cameraController.cellY(), cameraController.z(), reachCells);
        } else {
            client.camera().follow(reachCells);
        }
    }

    private void addImages() {
        for (int z = levels.lowest(); z <= levels.top(); z++) {
            Level level = map.definitions().level(z);
            if (level != null) {
                scene.addImages(level, map.definitions(), style);
            }
        }
    }

    private void addTiles() {
        List<ChunkSlot> slots = map.chunks().slots();
        for (int i = 0; i < slots.size(); i++) {
            ChunkPos pos = slots.get(i).pos();
            ChunkMeshes.Entry<Mesh> entry = levels.shows(pos.z()) ? tiles.get(pos.key()) : null;
            Mesh mesh = entry == null ? null : entry.mesh();
            if (entry != null && mesh != null && scene.isInView(mesh) && !isUnderPlaceholder(pos)) {
                scene.add(mesh);
                if (holder.holds(mesh)) {
                    entry.markUploaded();
                }
            }
        }
    }

    /**
     * Whether a chunk lies under one that has not arrived yet. It is then hidden, so that the missing chunk looks black
     * and not like a hole.
     */
    private boolean isUnderPlaceholder(ChunkPos pos) {
        for (int z = pos.z() + 1; z <= cameraController.z(); z++) {
            long key = ChunkPos.key(pos.x(), pos.y(), z);
            ChunkMeshes.Entry<Mesh> entry = tiles.get(key);
            if (map.chunks().slot(key) != null && (entry == null || entry.mesh() == null)) {
                return true;
            }
        }
        return false;
    }

    private void addAll(List<Mesh> meshes) {
        for (int i = 0; i < meshes.size(); i++) {
            Mesh mesh = meshes.get(i);
            if (levels.shows(ChunkPos.zOf(mesh.chunk())) && scene.isInView(mesh)) {
                scene.add(mesh);
            }
        }
    }

    private void release(Mesh mesh) {
        holder.release(mesh);
        mesher.release(mesh);
    }
}
