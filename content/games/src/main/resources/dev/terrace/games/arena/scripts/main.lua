-- Two teams of ships fight for a beacon. Start with lib/settings.lua: a saved file takes effect at once.
--
-- All that a round needs is kept in the data of the map and of its ships, so a round outlasts a reload and a restart.
require("match")
require("ships")
require("weapons")
require("bots")
require("teams")
require("hud")
