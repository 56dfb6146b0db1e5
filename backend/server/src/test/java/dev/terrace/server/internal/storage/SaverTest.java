package dev.terrace.server.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.internal.parallel.TickPhase;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.Test;

class SaverTest {
    @Test
    void theLastCommitDoesNotRepeatOneThatTheTickHasNotHeardOf() {
        List<Object> commits = new ArrayList<>();
        WorldStore store = (WorldStore) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {WorldStore.class},
                (proxy, method, arguments) -> commits.add(List.copyOf((Collection<?>) arguments[1])));
        Saver saver = new Saver(store, Runnable::run, new Mailbox(), new TickPhase(), 0, 1);
        Write first = new Write.HandOver("a", MapAddress.ofStored("cave"));
        Write second = new Write.Redeliver("b");
        List<String> told = new ArrayList<>();

        saver.write(first);
        saver.whenDurable(() -> told.add("first"));
        saver.endTick(1, () -> {});
        saver.write(second);
        saver.flush(2);

        assertThat(commits).containsExactly(List.of(first), List.of(second));
        assertThat(told).containsExactly("first");
    }
}
