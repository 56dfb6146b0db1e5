package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Callback;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Answer;
import dev.terrace.server.game.PanelListener;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.InterfaceStyle;
import dev.terrace.world.ui.Widget;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Dialogues, panels, bars and floating texts. What a script has opened closes with it, and calls nothing then. */
final class InterfaceFunctions {
    private final Script script;
    private final Set<Opened> opened = new LinkedHashSet<>();
    private Registration style = () -> {};

    InterfaceFunctions(Script script) {
        this.script = script;
    }

    void addTo(Library library) {
        library.action("player:ask", this::ask);
        library.action("player:prompt", call -> open(call, List.of(), call.argument(2)));
        library.action("player:show", this::show);
        library.action(
                "player:hide",
                call -> call.self(Player.class).hide(call.argument(1).name()));
        library.query(
                "player:is_showing",
                call -> call.self(Player.class).isShowing(call.argument(1).name()));
        library.action("terrace.set_interface", this::setStyle);
        for (String kind : List.of("player", "npc")) {
            library.action(kind + ":set_bar", InterfaceFunctions::setBar);
            library.action(
                    kind + ":float",
                    call -> call.self(Actor.class)
                            .showFloating(call.argument(1).text(), LuaColours.argb(call.argument(2))));
        }
    }

    void closeAll() {
        style.cancel();
        for (Opened each : List.copyOf(opened)) {
            each.registration.cancel();
            each.release();
        }
    }

    private static void setBar(Call call) {
        Actor actor = call.self(Actor.class);
        String name = call.argument(1).name();
        if (call.argument(2).isNil()) {
            actor.removeBar(name);
        } else {
            actor.setBar(name, call.argument(2).number(), call.argument(3).number(), LuaColours.argb(call.argument(4)));
        }
    }

    private void setStyle(Call call) {
        LuaValue fields = call.argument(1).withFields("hide", "background", "text", "accent");
        InterfaceStyle next = new InterfaceStyle(
                fields.field("hide").or(Map.of()).items().stream()
                        .map(part -> part.constant(InterfaceStyle.Part.class))
                        .collect(Collectors.toSet()),
                LuaColours.argb(fields.field("background")),
                LuaColours.argb(fields.field("text")),
                LuaColours.argb(fields.field("accent")));
        style.cancel();
        style = script.world().setInterfaceStyle(next);
    }

    private void ask(Call call) {
        List<String> choices = call.argument(2).or(Map.of()).items().stream()
                .map(LuaValue::text)
                .toList();
        open(call, choices.isEmpty() ? List.of("OK") : choices, call.argument(3));
    }

    private void open(Call call, List<String> choices, LuaValue function) {
        Player player = call.self(Player.class);
        LuaValue text = call.argument(1);
        Dialogue dialogue = text.raw() instanceof Map
                ? new Dialogue(
                        text.withFields("title", "icon", "text")
                                .field("title")
                                .or("")
                                .text(),
                        text.field("icon").or("").text(),
                        text.field("text").text(),
                        choices)
                : new Dialogue("", "", text.text(), choices);
        Opened asked = new Opened(function.isNil() ? List.of() : List.of(function.callback()));
        asked.keep(player.ask(dialogue, answer -> {
            if (!function.isNil()) {
                asked.run("the callback of a dialogue", function.callback(), argumentsOf(answer, dialogue));
            }
            asked.release();
        }));
    }

    private static List<?> argumentsOf(@Nullable Answer answer, Dialogue dialogue) {
        if (answer == null) {
            return List.of();
        }
        return dialogue.isPrompt() ? List.of(answer.text()) : List.of(answer.text(), answer.choice() + 1);
    }

    private void show(Call call) {
        Player shownTo = call.self(Player.class);
        String name = call.argument(1).name();
        LuaPanel described = new LuaPanel(call.argument(2));
        Opened shown = new Opened(described.callbacks());
        shown.keep(shownTo.show(name, described.panel(), new PanelListener() {
            @Override
            public void pressed(Player player, Widget.Button button) {
                String id = button.id().isEmpty() ? button.label() : button.id();
                shown.run(
                        "a button of the panel " + name,
                        described.onPress(button),
                        List.of(script.handles().of(player), id));
            }

            @Override
            public void closed(Player player) {
                shown.run(
                        "the closing of the panel " + name,
                        described.onClose(),
                        List.of(script.handles().of(player)));
            }

            @Override
            public void released() {
                shown.release();
            }
        }));
    }

    /** A dialogue or a panel, which keeps the script's functions until it is over. */
    private final class Opened {
        private final List<Callback> callbacks;
        private Registration registration = () -> {};
        private boolean over;

        Opened(List<Callback> callbacks) {
            this.callbacks = callbacks;
        }

        void keep(Registration registration) {
            this.registration = registration;
            if (!over) {
                opened.add(this);
            }
        }

        void run(String what, @Nullable Callback function, List<?> arguments) {
            if (!over && function != null) {
                script.run(what, function, arguments);
            }
        }

        void release() {
            if (!over) {
                over = true;
                opened.remove(this);
                callbacks.forEach(script::release);
            }
        }
    }
}
