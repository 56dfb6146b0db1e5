package dev.terrace.play.internal.view;

import dev.terrace.play.internal.PlayLimits;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.world.tile.Picture;

/** Tells when the terrain of a map that has just been entered can first be seen, which is when what stands on it may be too. */
final class TerrainReadiness {
    private final DecodedImages images;
    private final MeshHolder holder;
    private boolean shown;
    private boolean hasTerrain;
    private boolean complete;
    private double waitedSeconds;

    TerrainReadiness(DecodedImages images, MeshHolder holder) {
        this.images = images;
        this.holder = holder;
    }

    boolean isShown() {
        return shown;
    }

    void forgetMap() {
        shown = false;
        waitedSeconds = 0;
    }

    void beginFrame() {
        hasTerrain = false;
        complete = true;
    }

    /** Notes a mesh of tiles that is in this frame. */
    void add(Mesh mesh) {
        if (!shown && mesh.size() > 0) {
            hasTerrain = true;
            complete = complete && !holder.lacks(mesh) && hasPictures(mesh);
        }
    }

    /** {@code hasOwnChunk} says whether the chunk under the camera is meshed, since a level may have no tiles at all. */
    void endFrame(boolean hasOwnChunk, double seconds) {
        if (!shown && (hasTerrain || hasOwnChunk)) {
            waitedSeconds += seconds;
            shown = complete || waitedSeconds * 1000 > PlayLimits.MAX_PICTURE_WAIT_MS;
        }
    }

    private boolean hasPictures(Mesh mesh) {
        for (int quad = 0; quad < mesh.size(); quad++) {
            Picture picture = mesh.picture(quad);
            if (picture != null && images.find(picture.frames().get(0).image()) == null) {
                return false;
            }
        }
        return true;
    }
}
