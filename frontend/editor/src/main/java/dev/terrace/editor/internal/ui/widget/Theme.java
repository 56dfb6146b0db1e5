package dev.terrace.editor.internal.ui.widget;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import com.badlogic.gdx.utils.Disposable;
import com.kotcrab.vis.ui.VisUI;
import java.util.Map;
import java.util.stream.Stream;

/** VisUI's skin, with the game's typeface and flat colours. One is loaded at a time. */
public final class Theme implements Disposable {
    public static final int CANVAS = 0xFF14161B;
    public static final int PANEL = 0xFF22252D;
    public static final int WELL = 0xFF191B21;
    public static final int RAISED = 0xFF343946;
    public static final int HOVER = 0xFF434A5B;
    public static final int CHOSEN = 0xFF2F62B5;
    public static final int QUIET = 0xFF9DA7BD;
    public static final int SKY = 0xFF6EC6FF;
    public static final int GOLD = 0xFFFFC845;
    public static final int GREEN = 0xFF6FDC8C;
    public static final int RED = 0xFFFF7A6A;
    public static final int VIOLET = 0xFFC792FF;
    public static final int WHITE = 0xFFFFFFFF;

    private final FreeTypeFontGenerator typeface =
            new FreeTypeFontGenerator(Gdx.files.classpath("com/formdev/flatlaf/fonts/inter/Inter-Regular.otf"));

    /** {@code scale} is the screen's pixel density, which is 1 for an ordinary screen. */
    public Theme(float scale) {
        FileHandle styles = VisUI.SkinScale.X1.getSkinFile();
        Map<String, BitmapFont> fonts = Map.of("default-font", font(13, scale), "small-font", font(11, scale));
        Skin skin = new Skin(new TextureAtlas(styles.sibling("uiskin.atlas"))) {
            @Override
            @SuppressWarnings("rawtypes")
            public void add(String name, Object resource, Class type) {
                super.add(
                        name,
                        resource instanceof BitmapFont && fonts.containsKey(name) ? fonts.get(name) : resource,
                        type);
            }
        };
        Map.of(
                        "button",
                        RAISED,
                        "button-over",
                        HOVER,
                        "button-down",
                        CHOSEN,
                        "button-blue",
                        CHOSEN,
                        "button-blue-over",
                        0xFF3C74CF)
                .forEach((name, argb) -> skin.add(name, flat(skin, argb, 8, 3), Drawable.class));
        Map.of("textfield", WELL, "textfield-over", CANVAS)
                .forEach((name, argb) -> skin.add(name, flat(skin, argb, 6, 3), Drawable.class));
        Drawable window = flat(skin, 0xFF2A2E38, 12, 10);
        window.setTopHeight(34);
        skin.add("window", window, Drawable.class);
        skin.add("menu-bg", flat(skin, RAISED, 0, 0), Drawable.class);
        Icon.addTo(skin, scale);
        Drawable box = ((TextureRegionDrawable) skin.getDrawable(Icon.BOX.name())).tint(colour(QUIET));
        Stream.of("vis-check", "vis-check-over", "vis-check-down").forEach(name -> skin.add(name, box, Drawable.class));
        skin.add("vis-check-tick", skin.getDrawable(Icon.TICK.name()), Drawable.class);
        skin.load(styles);
        skin.get(TextField.TextFieldStyle.class).messageFontColor = colour(QUIET);
        VisUI.setSkipGdxVersionCheck(true);
        VisUI.load(skin);
    }

    public static Color colour(int argb) {
        return new Color(Integer.rotateLeft(argb, Byte.SIZE));
    }

    public static int withAlpha(int argb, int alpha) {
        return alpha << 24 | (argb & 0xFFFFFF);
    }

    public static Drawable fill(int argb) {
        return flat(VisUI.getSkin(), argb, 0, 0);
    }

    /** One white texel. */
    public static TextureRegion white() {
        return white(VisUI.getSkin());
    }

    @Override
    public void dispose() {
        VisUI.dispose();
        typeface.dispose();
    }

    private static TextureRegion white(Skin skin) {
        TextureRegion all = skin.getRegion("white");
        float u = (all.getU() + all.getU2()) / 2;
        float v = (all.getV() + all.getV2()) / 2;
        return new TextureRegion(all.getTexture(), u, v, u, v);
    }

    private static Drawable flat(Skin skin, int argb, float padX, float padY) {
        BaseDrawable drawable = (BaseDrawable) new TextureRegionDrawable(white(skin)).tint(colour(argb));
        drawable.setPadding(padY, padX, padY, padX);
        drawable.setMinSize(0, 0);
        return drawable;
    }

    private BitmapFont font(int size, float scale) {
        FreeTypeFontGenerator.FreeTypeFontParameter wanted = new FreeTypeFontGenerator.FreeTypeFontParameter();
        wanted.size = Math.round(size * scale);
        wanted.incremental = true;
        wanted.characters = "\0 xX";
        wanted.hinting = FreeTypeFontGenerator.Hinting.AutoSlight;
        wanted.gamma = 1.3f;
        wanted.renderCount = 1;
        BitmapFont font = typeface.generateFont(wanted);
        font.getData().setScale(1 / scale);
        font.setUseIntegerPositions(scale == 1);
        return font;
    }
}
