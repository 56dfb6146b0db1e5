package dev.terrace.play.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.render.internal.paint.BitmapSource;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.TerraceException;
import dev.terrace.world.tile.Picture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Packs pictures into a few textures as they are first drawn. A map of many tilesets therefore takes as few draw calls
 * as a map of one, and the unused part of a tileset costs the GPU nothing.
 */
final class PictureAtlas {

    private static final int PAGE_SIDE_PX = 4096;

    /** Most maps never fill this, and a whole page would take 64 MiB of a phone's memory. */
    private static final int FIRST_PAGE_SIDE_PX = 2048;

    private static final int BORDER_PX = 1;

    /** Each shared page starts with a white square, for plain colours. */
    private static final int WHITE_SIDE_PX = 4;

    private final Gl gl;
    private final UploadBuffer uploadBuffer;
    private final BitmapSource bitmaps;
    private final int maxSidePx;
    private final int pageSidePx;
    private final IdentityHashMap<Picture, AtlasSlot> slots = new IdentityHashMap<>();

    /**
     * Lets a tile type that is sent again reuse the slot of its equal picture. It is consulted only for new picture
     * objects, since comparing them allocates.
     */
    private final Map<Picture, AtlasSlot> slotsByContent = new HashMap<>();

    private final List<AtlasSlot> changing = new ArrayList<>();
    private final List<AtlasPage> pages = new ArrayList<>();
    private AtlasPage shared;
    private ShelfPacker shelves;
    private long bytes;

    PictureAtlas(Gl gl, UploadBuffer uploadBuffer, BitmapSource bitmaps) {
        this.gl = gl;
        this.uploadBuffer = uploadBuffer;
        this.bitmaps = bitmaps;
        maxSidePx = gl.maxTextureSidePx();
        pageSidePx = Math.min(maxSidePx, PAGE_SIDE_PX);
        openSharedPage();
    }

    /** A page whose first texels are white. */
    AtlasPage plainPage() {
        return shared;
    }

    /** The slot for a picture. A new slot has no content until the next {@link #refresh}. */
    AtlasSlot slotOf(Picture picture) {
        AtlasSlot slot = slots.get(picture);
        if (slot == null) {
            slot = slotsByContent.computeIfAbsent(picture, this::add);
            slots.put(picture, slot);
        }
        return slot;
    }

    /** Fills new slots, and turns animations to the frames that are due. */
    void refresh(long timeMs) {
        for (int i = changing.size() - 1; i >= 0; i--) {
            AtlasSlot slot = changing.get(i);
            slot.refresh(gl, uploadBuffer, bitmaps, timeMs);
            if (slot.isFinal()) {
                Collections.swap(changing, i, changing.size() - 1);
                changing.remove(changing.size() - 1);
            }
        }
    }

    void dispose() {
        pages.forEach(page -> gl.deleteTexture(page.texture()));
    }

    private AtlasSlot add(Picture picture) {
        AtlasSlot slot = place(picture);
        changing.add(slot);
        return slot;
    }

    private AtlasSlot place(Picture picture) {
        int widthPx = picture.frames().get(0).widthPx();
        int heightPx = picture.frames().get(0).heightPx();
        if (Math.max(widthPx, heightPx) > pageSidePx / 4) {
            int width = Math.min(widthPx, maxSidePx);
            int height = Math.min(heightPx, maxSidePx);
            return new AtlasSlot(picture, addPage(width, height, widthPx, heightPx), 0, 0, width, height, 0);
        }
        ShelfPacker.Spot spot;
        while ((spot = shelves.take(widthPx + 2 * BORDER_PX, heightPx + 2 * BORDER_PX)) == null) {
            openSharedPage();
        }
        return new AtlasSlot(picture, shared, spot.x() + BORDER_PX, spot.y() + BORDER_PX, widthPx, heightPx, BORDER_PX);
    }

    private void openSharedPage() {
        int sidePx = pages.isEmpty() ? Math.min(pageSidePx, FIRST_PAGE_SIDE_PX) : pageSidePx;
        shared = addPage(sidePx, sidePx, sidePx, sidePx);
        shelves = new ShelfPacker(sidePx);
        shelves.take(WHITE_SIDE_PX, WHITE_SIDE_PX);
        ByteBuffer white = uploadBuffer.take(WHITE_SIDE_PX * WHITE_SIDE_PX * Integer.BYTES);
        for (int i = 0; i < WHITE_SIDE_PX * WHITE_SIDE_PX; i++) {
            white.putInt(Argb.WHITE);
        }
        gl.texSubImage2D(0, 0, WHITE_SIDE_PX, WHITE_SIDE_PX, white.flip());
    }

    private AtlasPage addPage(int width, int height, int widthPx, int heightPx) {
        bytes += (long) width * height * Integer.BYTES;
        if (bytes > PlayLimits.MAX_TEXTURE_BYTES) {
            throw new TerraceException(
                    "the map's pictures need more than " + (PlayLimits.MAX_TEXTURE_BYTES >> 20) + " MiB of textures");
        }
        AtlasPage page = new AtlasPage(Textures.create(gl, GL20.GL_NEAREST), widthPx, heightPx);
        Textures.fill(gl, width, height, null);
        pages.add(page);
        return page;
    }
}
