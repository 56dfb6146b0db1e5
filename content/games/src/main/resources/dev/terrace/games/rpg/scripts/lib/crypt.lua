-- The dungeon. It is dug under the town with no way in, and the stairs lead each player to an empty copy of their own.
local inventory = require("inventory")
local monsters = require("monsters")

local PLAN = {
  "#######################",
  "#i...i###i.....i#######",
  "#..<..###..s....#######",
  "#.........I...I.#######",
  "#u....###.....s.#######",
  "#uk..i###i.....i#######",
  "############.##########",
  "############.##########",
  "######Q.i.......i.Q####",
  "######..s.I.=.I.s..####",
  "######......=......####",
  "######....I.=.I....####",
  "######~~....K....~~####",
  "######~~i.$.g.$.i~~####",
  "#######################",
}
local THINGS = {
  ["#"] = "stone-wall", ["<"] = "stairs-up", ["$"] = "chest",
  i = "torch", I = "pillar", u = "barrel", k = "crate", g = "statue", Q = "crystal",
}
local FLOORS = { ["~"] = "lava", ["="] = "carpet", K = "carpet" }
local MONSTERS = { s = "Skeleton", K = "Bone King" }

local LEFT, TOP, LEVEL = 10, 0, -1
local STAIRS_X, STAIRS_Y = 0, -15

local function each_cell(visit)
  for row, line in ipairs(PLAN) do
    for column = 1, #line do visit(LEFT + column - 1, TOP + row - 1, line:sub(column, column)) end
  end
end

local town = terrace.map()
local way_out

each_cell(function(x, y, letter)
  town:set_tile(x, y, LEVEL, "floors", FLOORS[letter] or "stone-floor")
  town:set_tile(x, y, LEVEL, "things", THINGS[letter])
  if letter == "<" then way_out = { x = x, y = y } end
end)
town:set_tile(STAIRS_X, STAIRS_Y, 0, "floors", "stairs-down")
town:add_object{ kind = "crypt-in", role = "trigger", x = STAIRS_X, y = STAIRS_Y, z = 0 }
town:add_object{ kind = "crypt-out", role = "trigger", x = way_out.x, y = way_out.y, z = LEVEL }

local function go_down(player)
  if not inventory.has(player, { key = 1 }) then return player:float("It is locked.") end
  local crypt = terrace.open_instance(town, "crypt-" .. player:id())
  crypt:close_when_empty(60)
  player:teleport(way_out.x, way_out.y + 1, LEVEL, crypt)
end

terrace.on("trigger", function(actor, trigger, entered)
  if not entered or actor:type() ~= "player" then return end
  if trigger:kind() == "crypt-in" then go_down(actor) end
  if trigger:kind() == "crypt-out" then actor:teleport(STAIRS_X, STAIRS_Y + 1, 0, town) end
end)

-- No instance is saved, so the player keeps the list of the posts that they have cleared, until the king is slain.
terrace.on("enter", function(actor)
  local crypt = actor:map()
  if actor:type() ~= "player" or not crypt:is_instance() or not crypt:once("monsters") then return end
  crypt:set_light(LEVEL, 0.5, "#c8b4ff")
  local cleared = actor:get("cleared") or {}
  each_cell(function(x, y, letter)
    local post = x .. "," .. y
    if MONSTERS[letter] and not cleared[post] then
      monsters.spawn(crypt, MONSTERS[letter], x, y, LEVEL):set("post", post)
    end
  end)
end)

monsters.on_slain(function(monster, player)
  if not monster:get("post") then return end
  local cleared = player:get("cleared") or {}
  cleared[monster:get("post")] = true
  player:set("cleared", monster:name() ~= "Bone King" and cleared or nil)
end)
