-- Health and death, for players, NPCs and objects. The numbers are kept in their data, and are saved with them.
local health = {}

-- Between fighters on one level, a flyer hits one who stands this much harder, and is hit as much more weakly.
health.flight_advantage = 1.25

-- Whether each blow shows its damage as a rising number.
health.shows_damage = true

local on_change, on_death = {}, {}

-- Calls handler(fighter, change, attacker) after each change. The attacker may be nil.
function health.on_change(handler) table.insert(on_change, handler) end

-- Calls handler(fighter, attacker) once for each death. The game decides what becomes of the dead.
function health.on_death(handler) table.insert(on_death, handler) end

function health.of(fighter) return fighter:get("health") or 0 end
function health.most(fighter) return fighter:get("most_health") or 0 end

-- False also for what is gone, and for what was never given health.
function health.is_alive(fighter) return fighter:exists() and health.of(fighter) > 0 end

local function is_actor(fighter) return fighter:type() ~= "object" end

local function change_to(fighter, value, attacker)
  local change, most = value - health.of(fighter), health.most(fighter)
  fighter:set("health", value)
  if is_actor(fighter) then
    local is_wounded = value > 0 and value < most
    fighter:set_bar("health", is_wounded and value or nil, most, value * 3 > most and "green" or "red")
  end
  for _, handler in ipairs(on_change) do handler(fighter, change, attacker) end
end

-- Gives full health, also to the dead. With no number, the fighter keeps the most that it had.
function health.fill(fighter, most)
  if most then fighter:set("most_health", most) end
  change_to(fighter, health.most(fighter))
end

-- Returns how much it healed, which is 0 for the dead and the unhurt.
function health.heal(fighter, amount)
  if not health.is_alive(fighter) then return 0 end
  local healed = math.min(amount, health.most(fighter) - health.of(fighter))
  if healed > 0 then change_to(fighter, health.of(fighter) + healed) end
  return healed
end

-- What a blow is multiplied by. It is 1 unless they are on one level and just one of them flies.
function health.modifier(attacker, target)
  if not (attacker and attacker:exists() and is_actor(attacker) and is_actor(target)) then return 1 end
  local _, _, attacker_level = attacker:position()
  local _, _, target_level = target:position()
  if attacker_level ~= target_level or attacker:is_flying() == target:is_flying() then return 1 end
  return attacker:is_flying() and health.flight_advantage or 1 / health.flight_advantage
end

-- Returns the damage after the modifier. The dead take none, so two blows in one tick kill only once.
function health.hurt(target, amount, attacker)
  if amount <= 0 or not health.is_alive(target) then return 0 end
  local damage = math.max(math.floor(amount * health.modifier(attacker, target) + 0.5), 1)
  local left = math.max(health.of(target) - damage, 0)
  if health.shows_damage and is_actor(target) then
    target:float("-" .. damage, target:type() == "player" and "red" or "white")
  end
  change_to(target, left, attacker)
  if left == 0 then
    for _, handler in ipairs(on_death) do handler(target, attacker) end
  end
  return damage
end

return health
