package dev.terrace.world.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.ValueMapping;
import dev.terrace.world.map.Property;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

public class DataKeyTest {
    public enum Metal {
        IRON,
        GOLD
    }

    public record Coin(Metal metal, int count) {
        public Coin {
            if (count < 0) {
                throw new IllegalArgumentException("a debt");
            }
        }
    }

    public record Purse(String owner, boolean open, long minted, double weight, List<Coin> coins) {}

    public record Chain(List<Chain> links) {}

    private static final DataKey<Purse> PURSE =
            new DataKey<>("purse", Purse.class, new Purse("", false, 0, 0, List.of()), Audience.OWNER);
    private static final DataKey<Coin> COIN =
            new DataKey<>("coin", Coin.class, new Coin(Metal.IRON, 0), Audience.NOBODY);

    @Test
    void readsBackWhatItWrote() {
        Purse purse = new Purse("é", true, 1L << 40, 0.5, List.of(new Coin(Metal.GOLD, 3)));

        assertThat(PURSE.read(Map.of())).isEqualTo(PURSE.fallback());
        assertThat(PURSE.read(PURSE.write(Map.of(), purse))).isEqualTo(purse);
    }

    @Test
    void aKeyThatBecomesSecretKeepsItsValueAndLeavesNoPublicCopy() {
        DataKey<Integer> open = new DataKey<>("gold", Integer.class, 0, Audience.EVERYONE);
        DataKey<Integer> secret = new DataKey<>("gold", Integer.class, 0, Audience.NOBODY);
        Map<String, Property> before = open.write(Map.of(), 5);

        assertThat(secret.read(before)).isEqualTo(5);
        assertThat(secret.write(before, 6)).isEqualTo(Map.of("gold", new Property.Whole(6)));
    }

    @Test
    void aValueOfAnotherShapeIsNamed() {
        assertThatThrownBy(() -> COIN.read(coin(new Property.Text("TIN"), 1)))
                .hasMessageStartingWith("coin.metal is not a");
        assertThatThrownBy(() -> COIN.read(coin(new Property.Text("GOLD"), 1L << 40)))
                .hasMessageStartingWith("coin.count is 1099511627776");
        assertThatThrownBy(() -> COIN.read(coin(new Property.Text("GOLD"), -1)))
                .isInstanceOf(TerraceException.class)
                .hasMessageContaining("a debt");
        assertThatThrownBy(() -> ValueMapping.read(new Property.Group("", Map.of()), Coin.class, "coin"))
                .hasMessage("coin lacks metal");
    }

    @Test
    void aValueThatWouldNotReadBackIsRefusedWithItsCause() {
        DataKey<Property> any = new DataKey<>("any", Property.class, new Property.Flag(false), Audience.OWNER);
        Property deepest = Stream.<Property>iterate(any.fallback(), inner -> new Property.Items(List.of(inner)))
                .skip(WorldLimits.MAX_DATA_DEPTH)
                .findFirst()
                .orElseThrow();

        assertThat(any.read(any.write(Map.of(), deepest))).isEqualTo(deepest);
        assertThatThrownBy(() -> any.write(Map.of(), new Property.Items(List.of(deepest))))
                .hasMessage("any has more than 24 levels of groups and lists within each other");
        assertThatThrownBy(() -> PURSE.write(Map.of(), new Purse("", true, 0, Double.NaN, List.of())))
                .hasMessage("purse.weight is NaN, but must be a finite number");
        assertThatThrownBy(() -> PURSE.write(Map.of(), new Purse(null, true, 0, 0, List.of())))
                .hasMessage("purse.owner is null, but must have a value");
    }

    @Test
    void anEmptyTableOfAScriptReadsAsAnEmptyList() {
        Property.Group purse = (Property.Group) ValueMapping.write(PURSE.fallback(), "purse");
        Map<String, Property> members = new HashMap<>(purse.members());
        members.put("coins", new Property.Group("", Map.of()));

        assertThat(PURSE.read(Map.of("purse", new Property.Group("", members)))).isEqualTo(PURSE.fallback());
    }

    @Test
    void aTypeThatCannotBeStoredIsRefusedAtOnce() {
        assertThatThrownBy(() -> new Channel<>("x", Thread.class)).hasMessageContaining("java.lang.Thread is not text");
        assertThatThrownBy(() -> new Channel<>("x", Chain.class)).hasMessageContaining("holds itself");
        assertThatThrownBy(() -> new Channel<>("x", int.class)).hasMessageContaining("Integer.class");
    }

    private static Map<String, Property> coin(Property metal, long count) {
        return Map.of("coin", new Property.Group("", Map.of("metal", metal, "count", new Property.Whole(count))));
    }
}
