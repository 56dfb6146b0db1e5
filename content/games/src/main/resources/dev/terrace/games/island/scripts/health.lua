-- Falling hurts, time heals, and the line under a player's name shows how they are.
local FULL_HEALTH = 100
local DAMAGE_PER_LEVEL = 35

local function health_of(player)
  return player:get("health") or FULL_HEALTH
end

local function show(player)
  local line = "Health " .. health_of(player)
  local seconds_left = math.ceil((player:get("wings_until") or 0) - terrace.time())
  if seconds_left > 0 and player:can_fly() then line = line .. "  ·  Wings " .. seconds_left .. " s" end
  player:set_stats(line)
end

terrace.on("join", show)

terrace.on("fall", function(actor, levels)
  if actor:type() ~= "player" then return end
  local health = health_of(actor) - levels * DAMAGE_PER_LEVEL
  if health <= 0 then
    actor:tell("Everything goes dark. You wake up in the square.")
    actor:teleport(actor:map():spawn_point())
    health = FULL_HEALTH // 2
  elseif levels > 0 then
    actor:tell("Ouch! That cost " .. levels * DAMAGE_PER_LEVEL .. " health.")
  end
  actor:set("health", health)
  show(actor)
end)

terrace.every(1, function()
  for _, player in ipairs(terrace.players()) do
    player:set("health", math.min(health_of(player) + 1, FULL_HEALTH))
    show(player)
  end
end)
