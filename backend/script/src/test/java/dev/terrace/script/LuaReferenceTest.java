package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.script.internal.LuaAnnotations;
import dev.terrace.script.internal.api.Script;
import dev.terrace.script.internal.api.ScriptModules;
import dev.terrace.script.internal.lua.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the annotations to what scripts really have, and the reference page to the annotations. */
class LuaReferenceTest {
    private static final Path PAGE = Path.of("../../docs/lua-reference.md");

    private final List<AnnotatedTopic> topics = LuaAnnotations.topics().entrySet().stream()
            .map(file -> AnnotatedTopic.parse(file.getKey(), file.getValue()))
            .toList();

    @Test
    void everyFunctionAndEventHasItsEntry(@TempDir Path folder) {
        try (Lab lab = new Lab(folder).start();
                Sandbox sandbox = new Sandbox("empty.lua", "")) {
            Script script = new Script("empty.lua", "", lab.world.server().world(), sandbox, new ScriptModules(), null);
            String refusal = lab.save("events.lua", "terrace.broadcast(select(2, pcall(terrace.on, '?', print)))")
                    .get(0);

            assertThat(entries().map(AnnotatedTopic.Entry::name).distinct().flatMap(this::boundNames))
                    .as("the annotated functions")
                    .containsExactlyInAnyOrderElementsOf(script.library().names().stream()
                            .filter(LuaReferenceTest::hasOwner)
                            .toList());
            assertThat(entries().filter(AnnotatedTopic.Entry::isEvent).map(AnnotatedTopic.Entry::event))
                    .as("the annotated events")
                    .containsExactlyInAnyOrder(
                            refusal.replaceFirst(".* one of ", "").split(", "));
        }
    }

    @Test
    void thePageIsUpToDate() throws IOException {
        String page = ReferencePage.of(topics);
        if (Boolean.getBoolean("terrace.rewrite")) {
            Files.writeString(PAGE, page);
        }

        assertThat(PAGE).as("-Dterrace.rewrite=true rewrites the page").hasContent(page);
    }

    private Stream<AnnotatedTopic.Entry> entries() {
        return topics.stream().flatMap(topic -> topic.entries().stream());
    }

    /** A method of a class that has subclasses is bound once for each of them. */
    private Stream<String> boundNames(String annotated) {
        String owner = annotated.replaceFirst(":.*", "");
        List<String> inherited = topics.stream()
                .flatMap(topic -> topic.types().stream())
                .filter(type -> type.parent().equals(owner))
                .map(type -> type.name() + annotated.substring(owner.length()))
                .distinct()
                .toList();
        return (inherited.isEmpty() ? Stream.of(annotated) : inherited.stream())
                .filter(LuaReferenceTest::hasOwner)
                .map(ReferencePage::luaName);
    }

    /** False for Lua's own global functions, such as {@code print}. */
    private static boolean hasOwner(String name) {
        return name.contains(".") || name.contains(":");
    }
}
