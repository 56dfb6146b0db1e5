-- Siege: gather, build walls and hold the keep against the raiders. All who join defend it together.
-- The numbers are in lib/rules.lua. Save any file, and the match goes on under the new rules.
require("city")
require("workers")
require("fighters")
require("raiders")
require("orders")
require("hud")

require("match").begin()
