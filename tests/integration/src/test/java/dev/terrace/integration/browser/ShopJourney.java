package dev.terrace.integration.browser;

import org.openqa.selenium.Keys;

/** What a new player does in the role-playing game, on any screen. */
final class ShopJourney {
    private ShopJourney() {}

    /** Buys a longbow and a feather, shoots, flies, falls, reloads, and still has the longbow. */
    static void play(Tab tab, String link, String name) {
        tab.open(link).fillIn(name, "");
        tab.awaitText("#name", name);
        tab.awaitPicture();
        tab.say("/gold 60");
        tab.goTo(-2, -4);

        tab.act("Talk", "t");
        tab.press(tab.find("[data-name=shop] .row", "Longbow", "button"));
        tab.awaitText("[data-name=shop]", "20 gold");
        tab.press(tab.find("[data-name=shop] .row", "Feather", "button"));
        tab.awaitText("[data-name=shop] .body > p", "8 gold");
        tab.closePanel("shop");

        tab.press("#actions button", "Shoot");
        tab.await("document.querySelector('#actions [aria-pressed=true]')");
        tab.press(tab.middle().plus(0, -32));
        tab.awaitText("#log", "Your arrow hit Trader");

        tab.goTo(4, -2);
        tab.act("Bag", "b");
        tab.press("[data-name=bag] button[title^=Feather]", "");
        tab.awaitText("#state", "Can fly");
        tab.closePanel("bag");
        tab.act("Ascend", Keys.SPACE);
        tab.awaitText("#state", "Flying");
        tab.act("Ascend", Keys.SPACE);
        tab.awaitText("#place", "Level 1");
        tab.say("/clip");
        tab.awaitText("#log", "You fell one level.");

        tab.reload();
        tab.awaitText("#name", name);
        tab.act("Bag", "b");
        tab.find("[data-name=bag] button[title^=Longbow]", "1", "");
    }
}
