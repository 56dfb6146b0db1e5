package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Parallax;

/** Layers, with their styles and images. */
final class LayerCodec {
    private LayerCodec() {}

    static Wire.Layer encode(Layer layer) {
        Layer.Style style = layer.style();
        Wire.Layer.Builder wire = Wire.Layer.newBuilder()
                .setId(layer.id())
                .setName(layer.name())
                .setVisible(layer.visible())
                .setSolid(layer.solid())
                .setEditorOnly(layer.editorOnly())
                .setDepth(Wire.Layer.Depth.valueOf("DEPTH_" + layer.depth()))
                .setOffsetXPx(style.offsetXPx())
                .setOffsetYPx(style.offsetYPx())
                .setTintArgb(style.tintArgb())
                .setBlend(Wire.Layer.Blend.valueOf("BLEND_" + style.blend()));
        if (style.pictureGrid() != null) {
            wire.setPictureGrid(GridCodec.encode(style.pictureGrid()));
        }
        Parallax parallax = style.parallax();
        if (!parallax.equals(Parallax.NONE)) {
            wire.getParallaxBuilder()
                    .setFactorX(parallax.factorX())
                    .setFactorY(parallax.factorY())
                    .setOriginXPx(parallax.originXPx())
                    .setOriginYPx(parallax.originYPx());
        }
        for (LayerImage image : layer.images()) {
            wire.addImagesBuilder()
                    .setType(image.type())
                    .setXPx(image.xPx())
                    .setYPx(image.yPx())
                    .setWidthPx(image.widthPx())
                    .setHeightPx(image.heightPx())
                    .setRepeatsX(image.repeatsX())
                    .setRepeatsY(image.repeatsY());
        }
        return wire.build();
    }

    static Layer decode(Wire.Layer wire) {
        Layer.Style style = new Layer.Style(
                wire.getOffsetXPx(),
                wire.getOffsetYPx(),
                wire.getTintArgb(),
                wire.hasPictureGrid() ? GridCodec.decode(wire.getPictureGrid()) : null,
                wire.hasParallax() ? decode(wire.getParallax()) : Parallax.NONE,
                ValueCodec.constant(Layer.Blend.class, wire.getBlend()));
        return new Layer(
                wire.getId(),
                wire.getName(),
                wire.getVisible(),
                wire.getSolid(),
                ValueCodec.constant(Layer.Depth.class, wire.getDepth()),
                style,
                wire.getImagesList().stream().map(LayerCodec::decode).toList(),
                wire.getEditorOnly());
    }

    private static Parallax decode(Wire.Layer.Parallax wire) {
        return new Parallax(wire.getFactorX(), wire.getFactorY(), wire.getOriginXPx(), wire.getOriginYPx());
    }

    private static LayerImage decode(Wire.Layer.Image wire) {
        return new LayerImage(
                wire.getType(),
                wire.getXPx(),
                wire.getYPx(),
                wire.getWidthPx(),
                wire.getHeightPx(),
                wire.getRepeatsX(),
                wire.getRepeatsY());
    }
}
