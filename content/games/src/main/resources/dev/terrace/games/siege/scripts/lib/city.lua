-- The keep, the stores that all players share, and hiring.
local inventory = require("inventory")
local match = require("match")
local rules = require("rules")
local units = require("units")

local city = {}

city.resources = { "wood", "stone", "ore" }
for _, id in ipairs(city.resources) do inventory.define{ id = id, name = id } end

-- The cell under the middle of the keep.
function city.centre(island) return table.unpack(island:get("centre")) end

function city.can_hire(island, name)
  return inventory.has(island, rules.units[name].cost) and #units.of_team(island, "blue") < rules.most_defenders
end

-- Returns the new unit, or nil.
function city.hire(island, name)
  if not (match.is_on(island) and city.can_hire(island, name)) then return nil end
  inventory.take(island, rules.units[name].cost)
  island:set("has_hired", true)
  local x, y = city.centre(island)
  island:sound("hire", x, y, 0)
  return units.spawn(island, name, x, y + 3)
end

match.on_start(function(island)
  local x, y = match.centre_of(island)
  island:set("centre", { x, y })
  island:set_look{ isometric_view = false }
  inventory.give(island, rules.starting_goods)

  island:set_tile(x, y, 0, "things", nil) -- The keep takes the place of the fountain.
  units.spawn(island, "Keep", x - 1, y - 1):set_status("paralyzed", true)
  for _, house in ipairs{ { -3, -3 }, { 3, -3 }, { -4, 2 }, { 4, 2 } } do
    island:set_tile(x + house[1], y + house[2], 0, "things", "house")
  end
  for i, name in ipairs(rules.starting_units) do units.spawn(island, name, x - 3 + i, y + 4) end

  for _, resource in ipairs(city.resources) do
    for _, site in ipairs(island:objects(resource)) do site:set_tile(resource .. "-site") end
  end
end)

return city
