package dev.terrace.desktop.internal.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.terrace.client.internal.ui.ShownPanel;
import dev.terrace.play.internal.input.PanelView;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Text in any script breaks into lines, is shaped, and stays within its panel. */
class TextLayoutTest {
    /** Each letter is 7 points wide. */
    private static final PanelLayout.Ruler RULER = new PanelLayout.Ruler() {
        @Override
        public float widthOf(HudFont font, String text, float maxWidth) {
            return 7f
                    * wrap(font, text, maxWidth).stream()
                            .mapToInt(String::length)
                            .max()
                            .orElse(0);
        }

        @Override
        public List<String> wrap(HudFont font, String text, float maxWidth) {
            return LineBreaks.wrap(text, maxWidth, line -> 7 * line.length());
        }
    };

    @Test
    void linesBreakWhereTheScriptAllows() {
        assertThat(wrap("one two three\n\nunbreakable", 7)).containsExactly("one two", "three", "", "unbreak", "able");
        assertThat(wrap("你好世界。再见", 4)).as("no full stop starts a line").containsExactly("你好世", "界。再见");
        assertThat(wrap("สวัสดีนักเดินทาง", 8)).first().isEqualTo("สวัสดี");
        assertThat(wrap("مرحبا Robin", 6)).hasSize(2).allMatch(LineBreaks::isRightToLeft);
        assertThat(wrap("ab", 0)).containsExactly("a", "b");
    }

    @Test
    void arabicLettersJoinAndRunFromTheRight() {
        assumeTrue(new Font(Font.SANS_SERIF, Font.PLAIN, 12).canDisplayUpTo("سا") < 0, "no font has Arabic");
        SystemText text = new SystemText(HudFont.BODY, 4);

        assertThat(text.widthPx("سسس")).isLessThan(0.9f * 3 * text.widthPx("س"));
        // Only the first letter is tall, so the highest ink is on the side where the word starts.
        SystemText.Image word = text.render("اسسس");
        int[] argb = word.argb();
        int highest = IntStream.range(0, argb.length)
                .filter(i -> argb[i] != 0)
                .findFirst()
                .orElseThrow();
        assertThat(highest % word.widthPx()).isGreaterThan(word.widthPx() * 3 / 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {150, 300, 900})
    void widgetsKeepApartAndWithinThePanel(int mostWidth) {
        Widget text = new Widget.Text("Many words that have to wrap. ".repeat(4));
        Widget button = new Widget.Button("", "Buy it").withIcon("coin").withKey("b");
        Widget icon = new Widget.Icon("sword");
        Panel panel = Panel.of(
                Panel.Anchor.CENTRE,
                "",
                new Widget.Row(List.of(icon, new Widget.Column(List.of(text, text)), button)),
                new Widget.Row(List.of()),
                new Widget.Grid(3, List.of(button, button, button, button)),
                new Widget.Grid(2, List.of(text, new Widget.Bar(500, "half", 0), icon)));

        PanelLayout layout = new PanelLayout(new PanelView(new ShownPanel("p", panel)), RULER, 0, mostWidth);

        List<Rectangle2D.Float> boxes = layout.items().stream()
                .map(item -> new Rectangle2D.Float(item.x(), item.y(), item.width(), item.height()))
                .toList();
        assertThat(layout.width()).isLessThanOrEqualTo(mostWidth);
        assertThat(boxes)
                .hasSize(11)
                .allMatch(new Rectangle2D.Float(0, 0, layout.width() + 1, layout.height() + 1)::contains)
                .allMatch(box -> boxes.stream().filter(box::intersects).count() == 1);
    }

    @Test
    void rowsSideBySideShareTheSpareRoom() {
        Widget count = new Widget.Row(List.of(new Widget.Icon("coin"), new Widget.Text("5")));
        Panel panel = Panel.of(Panel.Anchor.CENTRE, "", new Widget.Grid(3, List.of(count, count, count)));

        PanelLayout layout = new PanelLayout(new PanelView(new ShownPanel("p", panel)), RULER, 276, 900);

        assertThat(layout.items())
                .filteredOn(item -> item.widget() instanceof Widget.Icon)
                .extracting(PanelLayout.Item::x)
                .containsExactly(0f, 96f, 192f);
    }

    private static List<String> wrap(String text, int letters) {
        return LineBreaks.wrap(text, letters, String::length);
    }
}
