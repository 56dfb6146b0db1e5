-- Firing, and what a shot does where it ends. The server checks a player's cooldown, and flies the shot.
local health = require("health")
local match = require("match")
local settings = require("settings")

local weapons = {}

local map = terrace.map()
local by_name = {}

for _, weapon in ipairs(settings.weapons) do
  by_name[weapon.name] = weapon
  terrace.add_action{
    name = weapon.name, label = weapon.label, key = weapon.key, cooldown = weapon.cooldown, aimed = true,
    shot_speed = weapon.speed,
  }
end

function weapons.fire(ship, weapon, to_x, to_y)
  local x, y, z = ship:centre()
  if x == to_x and y == to_y then return end
  local shot = map:launch{
    x = x, y = y, z = z, to_x = to_x, to_y = to_y,
    speed = weapon.speed, range = weapon.range, radius = 0.15,
    sprite = weapon.name .. "-" .. ship:team():lower(), owner = ship,
  }
  -- Its owner may have left by the time that it hits, so the shot carries what is needed then.
  shot:set("weapon", weapon.name)
  shot:set("team", ship:team())
  ship:face(to_x, to_y)
  map:sound(weapon.name, x, y, z, 16)
end

terrace.on("aim", function(player, action, x, y)
  if by_name[action] then weapons.fire(player, by_name[action], x, y) end
end)

local function damage(ship, shot, weapon)
  if not match.is_fighting() or ship:team() == shot:get("team") or not health.is_alive(ship) then return end
  local owner = shot:owner()
  map:sound("hit", ship:centre())
  health.hurt(ship, weapon.damage, owner and owner:exists() and owner or nil)
end

-- A blast starts on the face of the wall that was struck, so the ray goes from the ship and may end there.
local function is_sheltered(ship, x, y)
  local from_x, from_y, z = ship:centre()
  local wall = map:raycast(from_x, from_y, x, y, z, { actors = false })
  return wall and math.abs(wall.x - x) + math.abs(wall.y - y) > 0.1
end

terrace.on("hit", function(shot, subject, x, y, z)
  local weapon = by_name[shot:get("weapon")]
  if not weapon then return end
  if weapon.blast_radius then
    map:effect("blast", x, y, z)
    map:sound("explosion", x, y, z, 16)
    for _, ship in ipairs(map:actors_near(x, y, z, weapon.blast_radius)) do
      if not is_sheltered(ship, x, y) then damage(ship, shot, weapon) end
    end
  elseif subject then
    map:effect("spark", x, y, z)
    if subject:type() ~= "object" then damage(subject, shot, weapon) end
  end
end)

return weapons
