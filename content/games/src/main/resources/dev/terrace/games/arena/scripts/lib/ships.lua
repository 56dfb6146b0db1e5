-- The life of a ship, whether a player or a bot flies it: launch, repair, wreck, and launch again.
local health = require("health")
local match = require("match")
local settings = require("settings")

local ships = {}

local map = terrace.map()
local CHECK_SECONDS = 0.25

-- The ships of one team, or of both.
function ships.all(team)
  local found = {}
  for _, actor in ipairs(map:actors()) do
    if actor:get("round") and (not team or actor:team() == team) then table.insert(found, actor) end
  end
  return found
end

-- The cell of one of a team's launch pads.
function ships.pad(team)
  local pads = {}
  for _, spawn in ipairs(map:objects("spawn")) do
    if spawn:get("team") == team then table.insert(pads, spawn) end
  end
  assert(#pads > 0, "the map has no spawn for the team " .. team)
  local x, y, z = pads[math.random(#pads)]:cells()
  return x, y, z
end

local function launch(ship)
  local x, y, z = ships.pad(ship:team())
  local beacon_x, beacon_y = match.beacon()
  ship:teleport(x, y, z, map)
  ship:face(beacon_x, beacon_y)
  ship:set_sprite("ship-" .. ship:team():lower())
  ship:set_status("paralyzed", match.countdown() ~= nil, match.countdown())
  health.fill(ship, settings.hull)
  if ship:type() == "player" then ship:sound("launch") end
end

-- Puts a ship into the present round. One that is in it already, such as a player who comes back, stays as it is.
function ships.enter(ship, team)
  ship:set_speed(ship:type() == "player" and settings.speed or settings.bots.speed)
  if ship:get("round") == match.round() and ship:team() == team then return end
  ship:set_team(team)
  ship:set("round", match.round())
  ship:set("kills", 0)
  ship:set("deaths", 0)
  launch(ship)
end

match.on_start(function()
  for _, ship in ipairs(ships.all()) do ships.enter(ship, ship:team()) end
end)

health.on_change(function(ship, change)
  if change < 0 then ship:set("hit_at", terrace.time()) end
end)

health.on_death(function(ship, attacker)
  local x, y, z = ship:centre()
  map:effect("explosion", x, y, z)
  map:sound("explosion", x, y, z, 20)
  ship:set_sprite("wreck")
  ship:set_status("paralyzed", true)
  ship:set("deaths", ship:get("deaths") + 1)
  if attacker then attacker:set("kills", attacker:get("kills") + 1) end
end)

terrace.every(CHECK_SECONDS, function()
  for _, ship in ipairs(ships.all()) do
    local quiet_seconds = terrace.time() - (ship:get("hit_at") or 0)
    if not health.is_alive(ship) then
      if quiet_seconds >= settings.wreck_seconds then launch(ship) end
    elseif quiet_seconds >= settings.repair_delay then
      health.heal(ship, math.ceil(settings.repair_a_second * CHECK_SECONDS))
    end
  end
end)

return ships
