package dev.terrace.play.internal.view;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.TerraceException;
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
    private final LevelLookDefaults art;
    private final LiveTiles tiles;
    private final Icons icons;
    private Consumer<ActorMesher> marks = sceneActors -> {};
    private MeshStyle style;
    private String mapName = "";
    private @Nullable Level projected;
    private Projection projection = cameraController.camera().projection();
    private boolean offersIsometric = true;
    private boolean returnsToIsometric;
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
        BudgetedMesher charged = new BudgetedMesher(mesher, client.budget().account(BudgetedMesher.USE), this::release);
        objects = new ObjectMeshes(map, charged);
        walls = new WallMeshes(map, charged, workers);
        lights = new LevelLights(client);
        art = new LevelLookDefaults(map);
        tiles = new LiveTiles(map, images, holder, tileMesher());
        scene.actors().setSurroundings(new LiveSurroundings(map, scene.camera(), levels, tiles, art, sprites));
        actors = new LiveActors(client, sprites.sprites());
        projectiles = new LiveProjectiles(client);
        icons = new Icons(map.sprites(), map.definitions(), actors.sprites());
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

    /** Whether the first picture of the map is ready. Until then the scene is empty. */
    public boolean isShown() {
        return tiles.hasFirstPicture();
    }

    public Icons icons() {
        return icons;
    }

    public MeshStyle style() {
        return style;
    }

    /** Whether the level in view looks right in the isometric view. On one that does not, the view turns top-down. */
    public boolean offersIsometric() {
        return offersIsometric;
    }

    /** Changes the style, which rebuilds every mesh. */
    public void setStyle(MeshStyle style) {
        this.style = style;
        projected = null;
        objects.clear();
        walls.clear();
        tiles.meshWith(tileMesher());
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
        scene.cutAway(levels.cutaway());
        scene.begin(levels.top(), TimeUnit.NANOSECONDS.toMillis(nowNanos - startNanos));
        addImages();
        tiles.addTo(scene, levels, cameraController, seconds);
        addWallsAndObjects();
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
            art.forgetMap();
            tiles.forgetMap();
            mapName = map.name();
        }
    }

    @SuppressWarnings("ReferenceEquality") // A changed level is a new object, and comparing deeply allocates.
    private void aim(@Nullable RemoteActor self, int widthPx, int heightPx, long nowNanos, double seconds) {
        if (self != null) {
            cameraController.follow(self, nowNanos);
            art.update(self);
        }
        Level level = map.definitions().level(cameraController.z());
        if (level != null && art.suitsIsometricView(level) != offersIsometric) {
            changeOffer();
        }
        if (level != null && level != projected) {
            projected = level;
            projection = style.projection(level);
        }
        client.sound().setRight(projection.inWorld(Direction.E));
        cameraController.aim(projection, Math.max(1, widthPx), Math.max(1, heightPx), seconds);
        int reachCells = cameraController.camera().reachCells() + LOOK_AHEAD_CELLS;
        if (self != null && !cameraController.isFollowing() && !(cameraController.isFree() && client.isBuilder())) {
            // Terrain is sent around the player, so a camera that has left it must ask for that much more.
            long awayCells = Math.max(
                    Math.abs((long) cameraController.cellX() - self.x()),
                    Math.abs((long) cameraController.cellY() - self.y()));
            reachCells += (int) Math.min(awayCells, client.welcome().maxViewDistanceCells());
        }
        if (cameraController.isFree()) {
            client.camera()
                    .lookAt(cameraController.cellX(), cameraController.cellY(), cameraController.z(), reachCells);
        } else {
            client.camera().follow(reachCells);
        }
    }

    /** Leaves the isometric view on a level that it does not suit, and goes back to it afterwards. */
    private void changeOffer() {
        offersIsometric = !offersIsometric;
        boolean switches = offersIsometric ? returnsToIsometric : style.view() == ViewMode.ISO;
        returnsToIsometric = switches && !offersIsometric;
        if (switches) {
            setStyle(style.withView(offersIsometric ? ViewMode.ISO : ViewMode.TOP));
        }
    }

    private void addImages() {
        for (int z = levels.lowest(); z <= levels.top(); z++) {
            Level level = map.definitions().level(z);
            // An image belongs to no cell, so it goes whole if any of its level is cut away.
            if (level != null && !levels.cutaway().cutsLevel(z)) {
                scene.addImages(level, map.definitions(), style);
            }
        }
    }

    private void addWallsAndObjects() {
        try {
            addAll(walls.current(style, cameraController, levels));
            addAll(objects.current(style));
        } catch (TerraceException tooMuch) {
            client.leaveBecauseOf(tooMuch);
        }
    }

    private void addAll(List<Mesh> meshes) {
        for (int i = 0; i < meshes.size(); i++) {
            Mesh mesh = meshes.get(i);
            if (levels.shows(ChunkPos.zOf(mesh.chunk())) && scene.isInView(mesh) && !tiles.isAwaited(mesh.chunk())) {
                scene.add(mesh);
            }
        }
    }

    private TileMesher tileMesher() {
        return new TileMesher(mesher, style, map.definitions(), this::release);
    }

    private void release(Mesh mesh) {
        holder.release(mesh);
        mesher.release(mesh);
    }
}
