package dev.terrace.world.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Two versions of one record read each other's saved values, and neither loses what only the other knows. */
public class ChangingDataTest {
    public enum Slot {
        HAND,
        HEAD
    }

    public enum OldSlot {
        HAND
    }

    public record OldItem(String name) {}

    public record OldStats(int strength) {}

    public record OldHero(OldStats stats, List<OldItem> bag, Map<OldSlot, OldItem> worn) {}

    public record Item(String name, int charges, Slot slot) {}

    public record Stats(int strength, int luck) {}

    public record Hero(
            int level,
            Stats stats,
            List<Item> bag,
            Map<Slot, Item> worn,
            Map<Integer, Boolean> quests,
            Optional<String> title) {}

    public record ByReal(Map<Double, String> names) {}

    public record OfOptionals(List<Optional<String>> names) {}

    private static final DataKey<OldHero> OLD =
            new DataKey<>("hero", OldHero.class, new OldHero(new OldStats(1), List.of(), Map.of()), Audience.OWNER);
    private static final DataKey<Hero> NEW = new DataKey<>(
            "hero",
            Hero.class,
            new Hero(1, new Stats(1, 7), List.of(), Map.of(), Map.of(), Optional.empty()),
            Audience.OWNER);
    private static final Item WAND = new Item("wand", 3, Slot.HAND);
    private static final Item HAT = new Item("hat", 9, Slot.HEAD);
    private static final Hero VETERAN = new Hero(
            20,
            new Stats(5, 2),
            List.of(WAND, HAT),
            Map.of(Slot.HAND, WAND, Slot.HEAD, HAT),
            Map.of(-4, true),
            Optional.of("Sir"));

    @Test
    void aMissingFieldTakesTheFallbacksValueOrElseIsBlank() {
        Map<String, Property> saved =
                OLD.write(Map.of(), new OldHero(new OldStats(5), List.of(new OldItem("hat")), Map.of()));

        assertThat(NEW.read(saved))
                .isEqualTo(new Hero(
                        1,
                        new Stats(5, 7),
                        List.of(new Item("hat", 0, Slot.HAND)),
                        Map.of(),
                        Map.of(),
                        Optional.empty()));
    }

    @Test
    void unknownFieldsAreKeptAtEveryDepth() {
        Map<String, Property> saved = NEW.write(Map.of(), VETERAN);

        assertThat(NEW.read(saved)).isEqualTo(VETERAN);
        assertThat(OLD.write(saved, OLD.read(saved))).isEqualTo(saved);
    }

    @Test
    void unknownFieldsFollowTheirItemInAList() {
        assertThat(bagAfterOldCodeSets("hat", "wand")).containsExactly(HAT, WAND);
        assertThat(bagAfterOldCodeSets("hat")).containsExactly(HAT);
        assertThat(bagAfterOldCodeSets("wand", "cap")).containsExactly(WAND, new Item("cap", 9, Slot.HEAD));
        assertThat(bagAfterOldCodeSets("rock", "hat", "wand"))
                .containsExactly(new Item("rock", 0, Slot.HAND), HAT, WAND);
    }

    @Test
    void whatCodeKnowsAndRemovesIsGone() {
        assertThat(NEW.read(NEW.write(NEW.write(Map.of(), VETERAN), NEW.fallback())))
                .isEqualTo(NEW.fallback());
    }

    @Test
    void migrationsRunInOrderAndLeaveNothingOfTheOldShape() {
        DataKey<Stats> key = new DataKey<>("stats", Stats.class, new Stats(1, 7), Audience.NOBODY)
                .withMigration(
                        old -> old instanceof Property.Whole ? new Property.Group("", Map.of("power", old)) : old)
                .withMigration(old -> ((Property.Group) old).renamed("power", "strength"));
        Map<String, Property> first = Map.of("stats", new Property.Whole(4));

        assertThat(key.read(first)).isEqualTo(new Stats(4, 7));
        assertThat(key.write(first, new Stats(5, 7))).isEqualTo(key.write(Map.of(), new Stats(5, 7)));
        assertThat(key.read(key.write(first, new Stats(5, 7)))).isEqualTo(new Stats(5, 7));
        assertThatThrownBy(() -> key.read(Map.of("stats", new Property.Flag(true))))
                .hasMessageStartingWith("a migration of stats failed: java.lang.ClassCastException");
    }

    @Test
    void aWholeFloatOfAScriptReadsAsAWholeNumber() {
        DataKey<Integer> gold = new DataKey<>("gold", Integer.class, 0, Audience.NOBODY);

        assertThat(gold.read(Map.of("gold", new Property.Real(5.0)))).isEqualTo(5);
        assertThatThrownBy(() -> gold.read(Map.of("gold", new Property.Real(5.5))))
                .hasMessage("gold is not a java.lang.Integer");
    }

    @Test
    void aMapOrOptionalThatCannotBeStoredIsRefusedAtOnce() {
        assertThatThrownBy(() -> new Channel<>("x", ByReal.class)).hasMessageStartingWith("the keys of");
        assertThatThrownBy(() -> new Channel<>("x", OfOptionals.class)).hasMessageContaining("Optional field");
    }

    private static List<Item> bagAfterOldCodeSets(String... names) {
        List<OldItem> bag = Stream.of(names).map(OldItem::new).toList();
        return NEW.read(OLD.write(NEW.write(Map.of(), VETERAN), new OldHero(new OldStats(1), bag, Map.of())))
                .bag();
    }
}
