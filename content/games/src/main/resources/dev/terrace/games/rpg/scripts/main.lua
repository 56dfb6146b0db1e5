-- A small role-playing game. Its parts are in scripts/lib, and the town's own scripts lie beside this one.
-- All that matters is kept in the data of players, NPCs and objects, so a reload or a restart loses none of it.
require("items")
require("daylight")
require("hero")
require("monsters")
require("loot")
require("quest")
require("crypt")
require("journal")
