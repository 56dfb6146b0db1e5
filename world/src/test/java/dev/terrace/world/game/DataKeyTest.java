package dev.terrace.world.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Map;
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

    private static final DataKey<Coin> COIN =
            new DataKey<>("coin", Coin.class, new Coin(Metal.IRON, 0), Audience.NOBODY);

    @Test
    void readsBackWhatItWrote() {
        Purse purse = new Purse("é", true, 1L << 40, 0.5, List.of(new Coin(Metal.GOLD, 3)));
        DataKey<Purse> key = new DataKey<>("purse", Purse.class, new Purse("", false, 0, 0, List.of()), Audience.OWNER);

        assertThat(key.read(Map.of())).isEqualTo(key.fallback());
        assertThat(key.read(key.write(Map.of(), purse))).isEqualTo(purse);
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
        assertThatThrownBy(() -> COIN.read(Map.of("coin", new Property.Group("", Map.of()))))
                .hasMessage("coin lacks metal");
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
