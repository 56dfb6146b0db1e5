package dev.terrace.render.internal.scene;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.quad.DrawBand;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.internal.media.Turning;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Meshes the actors of one frame, and finds the one under the mouse. It allocates nothing once it has grown. */
public final class ActorMesher {
    private static final double HOVER_CELLS = 0.45;
    private static final double BOB_CELLS = 0.06;
    private static final double BOB_PERIOD_MS = 1400;
    private static final double ISOMETRIC_FOOTING_CELLS = 0.2;

    /** How high above the floor the middle of an effect is, in a view that shows height. */
    static final double CENTRE_HEIGHT_CELLS = 0.4;

    /** An effect is sorted as if it were this much nearer, so that it shows on the actor that it happens to. */
    static final double IN_FRONT_ROWS = 0.6;

    private static final int FAINT = 0x70FFFFFF;

    /** A pass that comes after every level, however tall the things on it are. */
    private static final int OVER_ALL = SortKey.pass(2 * WorldLimits.MAX_LEVEL, DrawBand.GROUND, 0);

    private final SceneCamera camera;
    private final MeshBuilder builder = new MeshBuilder();
    private final Mesh mesh = new Mesh();
    private final Quad quad = new Quad();
    private final FloorMarks marks;
    private final ProjectileMesher projectiles;
    private final List<SceneActor> actors = new ArrayList<>();
    private ActorSurroundings surroundings = ActorSurroundings.NONE;
    private int count;
    private long timeMs;

    ActorMesher(SceneCamera camera) {
        this.camera = camera;
        this.marks = new FloorMarks(builder, camera);
        this.projectiles = new ProjectileMesher(builder, camera, marks);
    }

    public void setSurroundings(ActorSurroundings surroundings) {
        this.surroundings = surroundings;
    }

    /** Returns a blank actor, to fill in and then {@link #add}. */
    public SceneActor next() {
        if (count == actors.size()) {
            actors.add(new SceneActor());
        }
        actors.get(count).reset();
        return actors.get(count);
    }

    /** Adds the actor that {@link #next} returned, unless it is off the screen or its place is not drawn. */
    public void add(SceneActor actor, Sprite sprite) {
        double scale = actor.sizeCells * camera.projection().uprightCellPx() / sprite.cellPx();
        add(actor, pictureOf(actor, sprite), scale * surroundings.scaleOf(actor, sprite), null);
    }

    /** The same for an actor that shows one frame of a game's sprite. */
    public void add(SceneActor actor, GameSprite sprite, Picture still) {
        double scale = SpriteScale.onActor(sprite, actor.sizeCells, camera.projection());
        add(
                actor,
                still,
                scale * surroundings.scaleOf(actor, null),
                sprite.turning() == Turning.NONE ? null : sprite.points());
    }

    /**
     * Adds one frame of a game's sprite with its middle over a point, in front of any actor there. With a heading in
     * the world, it is turned to point that way.
     */
    public void addCentred(
            GameSprite sprite,
            Picture still,
            long xSubunits,
            long ySubunits,
            int z,
            @Nullable Point heading,
            int tintArgb) {
        Projection projection = camera.projection();
        double x = camera.cellsFromOriginX(xSubunits);
        double y = camera.cellsFromOriginY(ySubunits);
        double scale = SpriteScale.of(sprite, projection);
        double widthPx = still.frames().get(0).widthPx() * scale;
        double heightPx = still.frames().get(0).heightPx() * scale;
        double bottomPx =
                (projection.isOrthogonal() ? 0 : CENTRE_HEIGHT_CELLS * projection.uprightCellPx()) - heightPx / 2;
        quad.show(still, 0, tintArgb);
        quad.stand(
                marks.snap(projection.xPx(x, y) - widthPx / 2),
                marks.snap(marks.floorYPx(x, y, z) - bottomPx - heightPx),
                widthPx,
                heightPx,
                x,
                y);
        if (heading != null) {
            turn(Math.atan2((double) heading.y(), (double) heading.x()), sprite.points());
        }
        double row = projection.footRow(x, y, 1) + IN_FRONT_ROWS;
        builder.addStanding(quad, z, row, SortKey.LAST_RANK, bottomPx, bottomPx + heightPx, projection.liftPx());
    }

    /** A picture that {@code points} some way turns about the middle of the actor, and any other stands on its feet. */
    private void add(SceneActor actor, Picture picture, double scale, @Nullable Direction points) {
        if (!surroundings.isPlaceDrawn(actor)) {
            return;
        }
        Projection projection = camera.projection();
        double size = actor.sizeCells;
        double x = camera.cellsFromOriginX(actor.x) + size / 2;
        double y = camera.cellsFromOriginY(actor.y) + size / 2;
        marks.addShadow(actor, x, y);

        Frame frame = picture.frames().get(0);
        double widthPx = frame.widthPx() * scale;
        double heightPx = frame.heightPx() * scale;
        double bottomPx = raisedPx(actor) - picture.offsetYPx() * scale;
        if (points != null) {
            bottomPx += (size * projection.uprightCellPx() - heightPx) / 2;
        }
        double topPx = bottomPx + heightPx;
        double leftPx = marks.snap(projection.xPx(x, y)) + (picture.offsetXPx() - (frame.widthPx() >> 1)) * scale;
        double upperPx = marks.snap(marks.floorYPx(x, y, actor.z)) - marks.snap(topPx);
        if (!setBounds(actor, leftPx, upperPx, widthPx, heightPx)) {
            return;
        }
        double row = projection.footRow(x, y, size);
        int flips = actor.mirrored ? Tile.FLIP_HORIZONTAL : 0;
        quad.show(picture, flips, actor.tintArgb);
        quad.stand(leftPx, upperPx, widthPx, heightPx, x, y);
        if (points != null) {
            turn(actor.headingRadians, points);
        }
        builder.addStanding(quad, actor.z, row, SortKey.LAST_RANK, bottomPx, topPx, projection.liftPx());
        if (actor.showsThrough) {
            quad.show(picture, flips, Argb.multiply(actor.tintArgb, FAINT));
            builder.add(quad, SortKey.of(OVER_ALL, 0, 0));
        }
        actor.key = SortKey.of(SortKey.pass(actor.z, DrawBand.ACTORS, 0), row, SortKey.LAST_RANK);
        count++;
    }

    /** Turns the quad, whose picture points one way on the screen, to where a heading in the world points there. */
    private void turn(double headingRadians, Direction points) {
        Projection projection = camera.projection();
        double dx = Math.cos(headingRadians);
        double dy = Math.sin(headingRadians);
        quad.rotate(Math.atan2(projection.moveYPx(dx, dy), projection.moveXPx(dx, dy))
                - Math.atan2(points.dy(), points.dx()));
    }

    public ProjectileMesher projectiles() {
        return projectiles;
    }

    /** Outlines a cell of the floor, such as the one under the mouse. */
    public void outline(int x, int y, int z, int argb) {
        long subunits = Point.SUBUNITS_PER_CELL;
        marks.addOutline(camera.cellsFromOriginX(x * subunits), camera.cellsFromOriginY(y * subunits), z, argb);
    }

    /** The number of actors on the screen. */
    public int size() {
        return count;
    }

    public SceneActor get(int index) {
        return actors.get(index);
    }

    /**
     * Whether the player can make out one of the actors on the screen. One behind a roof or a wall should get no name
     * tag or bar, unless it shows through.
     */
    public boolean isVisible(SceneActor actor) {
        return actor.showsThrough || !surroundings.covers(actor);
    }

    /** The topmost actor at a place on the screen, or null. */
    public @Nullable SceneActor pick(double screenXPx, double screenYPx) {
        SceneActor found = null;
        for (int i = 0; i < count; i++) {
            SceneActor actor = actors.get(i);
            if (actor.bounds.contains(screenXPx, screenYPx) && (found == null || actor.key >= found.key)) {
                found = actor;
            }
        }
        return found;
    }

    /** The actors' quads, relative to the camera's origin. Their colours already include the light. */
    public Mesh mesh() {
        return mesh;
    }

    void begin(long timeMs) {
        this.timeMs = timeMs;
        count = 0;
        builder.begin(camera.origin(), false);
    }

    void end() {
        builder.finish(mesh);
    }

    /** How far the bottom of an actor's picture is above the middle of its footprint. */
    private double raisedPx(SceneActor actor) {
        Projection projection = camera.projection();
        double cellPx = projection.uprightCellPx();
        double footingPx =
                projection.isOrthogonal() ? projection.cell().heightPx() / 2.0 : ISOMETRIC_FOOTING_CELLS * cellPx;
        double raisedPx = actor.glide * projection.liftPx() - footingPx * actor.sizeCells;
        if (actor.flying) {
            double bob = Math.sin(2 * Math.PI * timeMs / BOB_PERIOD_MS + actor.id);
            raisedPx += (HOVER_CELLS + BOB_CELLS * bob) * cellPx;
        }
        return raisedPx;
    }

    private boolean setBounds(SceneActor actor, double leftPx, double topPx, double widthPx, double heightPx) {
        PixelBox bounds = actor.bounds;
        bounds.clear();
        bounds.include(camera.toScreenX(leftPx), camera.toScreenY(topPx));
        bounds.include(camera.toScreenX(leftPx + widthPx), camera.toScreenY(topPx + heightPx));
        return bounds.right() > 0
                && bounds.left() < camera.widthPx()
                && bounds.bottom() > 0
                && bounds.top() < camera.heightPx();
    }

    /** A sprite has four facings, north first. A diagonal shows the side view, which reads better in motion. */
    private Picture pictureOf(SceneActor actor, Sprite sprite) {
        Direction facing = camera.projection().onScreen(actor.facing);
        int index = facing.dx() != 0 ? 2 - facing.dx() : 1 + facing.dy();
        return (actor.flying ? sprite.flying() : actor.walking ? sprite.walking() : sprite.standing()).get(index);
    }
}
