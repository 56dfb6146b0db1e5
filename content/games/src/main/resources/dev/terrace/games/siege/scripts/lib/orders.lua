-- What a player can do: select units, send them somewhere, and build. Any player may command any defender.
local inventory = require("inventory")
local match = require("match")
local rules = require("rules")
local units = require("units")
local walls = require("walls")
local workers = require("workers")

terrace.add_action{ name = "send", label = "Send", key = "mouse_right", aimed = true, cooldown = 0.2 }
terrace.add_action{ name = "wall", label = "Wall", key = "b", aimed = true, cooldown = 0.2 }

-- The selection is kept as a set of ids in the player's data, so that it outlasts a reload.
terrace.on("select", function(player, actors)
  local ids = {}
  for _, actor in ipairs(actors) do
    if actor:type() == "npc" and actor:team() == "blue" then ids[actor:id()] = true end
  end
  player:set("selected", next(ids) and ids)
end)

local function selection_of(player, island)
  local ids, selected = player:get("selected") or {}, {}
  for _, unit in ipairs(units.of_team(island, "blue")) do
    if ids[unit:id()] then table.insert(selected, unit) end
  end
  return selected
end

local orders = {}

-- At a site, the selected workers gather and any fighters stay where they are. At a wall, archers line it.
-- Otherwise they all march to the place.
function orders.send(player, island, x, y)
  local selected = selection_of(player, island)
  if #selected == 0 then return player:float("First drag a box round some units.") end
  local site, gathers = workers.site_near(island, x, y, 3), false
  for _, unit in ipairs(selected) do
    if unit:name() == "Worker" then
      workers.assign(unit, site)
      gathers = site ~= nil
    end
  end
  if not gathers then
    for _, unit in ipairs(selected) do
      unit:set("marching", true)
      unit:set("post", nil)
    end
    island:move_group(walls.nearest(island, x, y, 1) and walls.man(island, x, y, selected) or selected, x, y)
  end
  island:effect("marker", x, y, 0)
  player:sound("order")
end

function orders.wall(player, island, x, y)
  if not inventory.has(island, rules.wall.cost) then return player:float("We need more stone.") end
  if walls.build(island, x, y) == 0 and not walls.nearest(island, x, y, 2) then player:float("No wall fits there.") end
end

terrace.on("aim", function(player, action, x, y)
  local island = player:map()
  if orders[action] and match.is_on(island) then orders[action](player, island, math.floor(x), math.floor(y)) end
end)
