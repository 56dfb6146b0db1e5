package dev.terrace.server.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SealedSwitchTest {
    private sealed interface Animal {}

    private sealed interface Bird extends Animal {}

    private record Cat(String name) implements Animal {}

    private record Gull() implements Bird {}

    private final SealedSwitch.Builder<Animal, List<String>> catsOnly = new SealedSwitch.Builder<Animal, List<String>>(
                    Animal.class)
            .on(Cat.class, (cat, log) -> log.add(cat.name()));

    @Test
    void eachCaseGoesToItsHandler() {
        SealedSwitch<Animal, List<String>> animals = catsOnly.ignore(Gull.class).build();
        List<String> log = new ArrayList<>();

        animals.accept(new Gull(), log);
        animals.accept(new Cat("Tom"), log);

        assertThat(log).containsExactly("Tom");
    }

    @Test
    void aCaseWithNoHandlerOrWithTwoIsRefused() {
        assertThatThrownBy(catsOnly::build).hasMessage("Animal has no handler for [Gull]");
        assertThatThrownBy(() -> catsOnly.ignore(Cat.class)).hasMessage("Cat has two handlers");
    }

    @Test
    void everyEventOfTheSimulationHasARoute() {
        assertThatCode(() -> new SimEventDispatcher(null, null, null, null, null))
                .doesNotThrowAnyException();
    }
}
