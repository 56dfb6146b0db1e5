-- Archers shoot from where they stand. Soldiers charge at raiders who come near their post, and then go back to it.
-- Both finish a march that a player has ordered before they fight.
local health = require("health")
local units = require("units")

local ARROW_SPEED = 16
local GUARDED_RADIUS = 8

local function shoot(archer, raider)
  local x, y, z = archer:centre()
  local to_x, to_y = raider:centre()
  local speed_x, speed_y = raider:velocity()
  local seconds = math.sqrt((to_x - x) ^ 2 + (to_y - y) ^ 2) / ARROW_SPEED
  units.swing(archer, to_x, to_y, "bow")
  archer:map():launch{
    x = x, y = y, z = z, to_x = to_x + speed_x * seconds, to_y = to_y + speed_y * seconds,
    speed = ARROW_SPEED, radius = 0.5, lobbed = true, sprite = "arrow", owner = archer,
  }:set("damage", units.kind(archer).damage)
end

terrace.on("hit", function(arrow, subject)
  if subject and subject:type() == "npc" and subject:team() == "red" then health.hurt(subject, arrow:get("damage")) end
end)

units.behave("Archer", function(archer, island)
  if archer:get("marching") then return end
  local x, y = archer:position()
  local raider = units.nearest(island, "red", x, y, units.kind(archer).range)
  if raider then shoot(archer, raider) end
end)

units.behave("Soldier", function(soldier, island)
  if soldier:get("marching") then return end
  local x, y = soldier:position()
  local post = soldier:get("post") or { x, y }
  local raider = units.nearest(island, "red", x, y, 1.5)
  if raider then
    local raider_x, raider_y = raider:position()
    units.swing(soldier, raider_x, raider_y, "clash")
    health.hurt(raider, units.kind(soldier).damage, soldier)
    return
  end
  raider = units.nearest(island, "red", post[1], post[2], GUARDED_RADIUS)
  if raider then
    soldier:set("post", post)
    soldier:follow(raider)
  elseif soldier:get("post") then
    soldier:set("post", nil)
    soldier:walk_to(post[1], post[2])
  end
end)

terrace.on("arrive", function(unit) unit:set("marching", nil) end)
