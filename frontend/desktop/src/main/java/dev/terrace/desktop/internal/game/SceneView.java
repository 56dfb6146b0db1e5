package dev.terrace.desktop.internal.game;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.game.ClientView;
import dev.terrace.desktop.game.ScreenPoint;
import dev.terrace.desktop.game.SeenActor;
import dev.terrace.desktop.game.SpriteSheet;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Sprite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A live scene as a game sees it. */
public final class SceneView implements ClientView {
    private final JoinedWorld world;
    private final LiveScene live;

    public SceneView(JoinedWorld world, LiveScene live) {
        this.world = world;
        this.live = live;
        world.keepTimeWith(live);
    }

    @Override
    public void addSprite(Sprite sprite, SpriteSheet... sheets) {
        Map<ContentHash, byte[]> images = new HashMap<>();
        Stream.of(sheets).map(SpriteSheet::png).forEach(png -> images.put(ContentHash.of(png), png));
        boolean whole = Stream.of(sprite.standing(), sprite.walking(), sprite.flying())
                .flatMap(List::stream)
                .flatMap(picture -> picture.frames().stream())
                .map(Frame::image)
                .allMatch(images::containsKey);
        if (!whole) {
            throw new TerraceException(
                    "the sprite " + sprite.name() + " has a picture from a sheet that was not given");
        }
        live.addSprites(new SpriteSet(List.of(sprite), images));
    }

    @Override
    public void chooseSprites(Function<SeenActor, String> chooser) {
        live.chooseSprites(actor -> chooser.apply(world.handleOf(actor)));
    }

    @Override
    public boolean isIsometric() {
        return live.style().view() == ViewMode.ISO;
    }

    @Override
    public void setIsometric(boolean isometric) {
        if (isometric != isIsometric()) {
            live.setStyle(MeshStyle.inPlay(isometric ? ViewMode.ISO : ViewMode.TOP));
        }
    }

    @Override
    public void zoomBy(int steps) {
        live.cameraController().zoom().step(steps);
    }

    @Override
    public Point cameraPosition() {
        return pointOf(live.cameraController().x(), live.cameraController().y());
    }

    @Override
    public void lookAt(Point place) {
        live.cameraController().holdAt(place);
    }

    @Override
    public void panBy(float x, float y) {
        if (!Double.isFinite((double) x + y)) {
            throw new TerraceException("the camera cannot pan by " + x + ", " + y);
        }
        live.cameraController().pan(x * scale(), y * scale());
        lookAt(cameraPosition());
    }

    @Override
    public void followPlayer() {
        live.cameraController().setFree(false);
    }

    @Override
    public @Nullable Direction directionOf(int screenX, int screenY) {
        Direction way = Direction.ofStep(Integer.signum(screenX), Integer.signum(screenY));
        return way == null ? null : camera().projection().inWorld(way);
    }

    @Override
    public Point pointAt(ScreenPoint point) {
        double xPx = point.x() * scale();
        double yPx = point.y() * scale();
        int z = live.cameraController().z();
        return pointOf(camera().exactXAt(xPx, yPx, z), camera().exactYAt(xPx, yPx, z));
    }

    @Override
    public CellPos cellAt(ScreenPoint point) {
        double xPx = point.x() * scale();
        double yPx = point.y() * scale();
        int z = live.cameraController().z();
        return new CellPos(
                (int) inWorld((double) camera().cellXAt(xPx, yPx, z)),
                (int) inWorld((double) camera().cellYAt(xPx, yPx, z)),
                z);
    }

    @Override
    public @Nullable SeenActor actorAt(ScreenPoint point) {
        SceneActor sceneActor = live.scene().actors().pick(point.x() * scale(), point.y() * scale());
        RemoteActor actor = sceneActor == null ? null : world.client().actors().get(sceneActor.id);
        return actor == null ? null : world.handleOf(actor);
    }

    @Override
    public ScreenPoint locate(Point place, int z) {
        return inPoints(camera().screenX(place), camera().screenY(place, z));
    }

    @Override
    public @Nullable ScreenPoint topOf(SeenActor actor) {
        if (actor instanceof SeenActorHandle handle && handle.isInSight()) {
            ActorMesher sceneActors = live.scene().actors();
            for (int i = 0; i < sceneActors.size(); i++) {
                if (sceneActors.get(i).id == handle.actor().id() && sceneActors.isVisible(sceneActors.get(i))) {
                    PixelBox bounds = sceneActors.get(i).bounds();
                    return inPoints((bounds.left() + bounds.right()) / 2, bounds.top());
                }
            }
        }
        return null;
    }

    ScreenPoint inPoints(double xPx, double yPx) {
        return new ScreenPoint((float) (xPx / scale()), (float) (yPx / scale()));
    }

    static Point pointOf(double xCells, double yCells) {
        return new Point(
                Math.round(inWorld(xCells) * Point.SUBUNITS_PER_CELL),
                Math.round(inWorld(yCells) * Point.SUBUNITS_PER_CELL));
    }

    private static double inWorld(double cells) {
        return Math.max(-WorldLimits.MAX_COORDINATE_CELLS, Math.min(WorldLimits.MAX_COORDINATE_CELLS, cells));
    }

    private SceneCamera camera() {
        return live.cameraController().camera();
    }

    private double scale() {
        return live.cameraController().zoom().screenScale();
    }
}
