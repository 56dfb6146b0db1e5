-- The player: a bow, potions, the panel that shows how they are, and what happens when they fall or die.
local health = require("health")
local inventory = require("inventory")

local FULL_HEALTH = 100
local DAMAGE_PER_LEVEL = 35
local BOW_RANGE, BOW_SPEED, BOW_DAMAGE = 14, 22, 10

terrace.set_interface{ hide = { "examine" } }
terrace.add_action{
  name = "shoot", label = "Shoot", key = "mouse_right", aimed = true, cooldown = 0.4, shot_speed = BOW_SPEED,
}
terrace.add_action{ name = "drink", label = "Drink", key = "z", cooldown = 1 }
terrace.add_action{ name = "bag", label = "Bag", key = "b" }

local function show(player)
  if player:type() ~= "player" then return end
  local now, most = health.of(player), health.most(player)
  player:show("hero", {
    at = "top_left", width = 228,
    { bar = now, most = most, label = now .. " / " .. most, colour = "red" },
    { row = {
      { icon = "gold", size = 24 }, { text = inventory.count(player, "gold"), colour = "gold" },
      { icon = "potion", size = 24 }, { text = inventory.count(player, "potion") },
    } },
  })
  local wings = math.ceil((player:get("wings_until") or 0) - terrace.time())
  player:set_stats(wings > 0 and player:can_fly() and "Wings " .. wings .. " s" or nil)
end

health.on_change(show)
inventory.on_change(show)

terrace.on("join", function(player)
  if health.most(player) == 0 then
    health.fill(player, FULL_HEALTH)
    inventory.give(player, { gold = 10, potion = 2 })
  end
  show(player)
end)

terrace.every(1, function()
  for _, player in ipairs(terrace.players()) do
    health.heal(player, 1)
    show(player)
  end
end)

terrace.on("enter", function(actor, z)
  if actor:type() == "player" then actor:music(z < 0 and "dark" or "island") end
end)

terrace.on("action", function(player, action)
  if action == "drink" then inventory.use(player, "potion") end
  if action == "bag" then
    if player:is_showing("bag") then player:hide("bag") else inventory.show(player) end
  end
end)

-- With to_z, the arrow goes on to the level that was aimed at, and so it can hit a flyer above.
terrace.on("aim", function(player, action, x, y, z)
  if action ~= "shoot" then return end
  local map, from_x, from_y, from_z = player:map(), player:centre()
  local arrow = map:launch{
    x = from_x, y = from_y, z = from_z, to_x = x, to_y = y, to_z = z,
    speed = BOW_SPEED, range = BOW_RANGE, radius = 0.3, sprite = "arrow", owner = player,
  }
  arrow:set("damage", inventory.has(player, { longbow = 1 }) and 2 * BOW_DAMAGE or BOW_DAMAGE)
  player:face(x, y)
  map:sound("bow", from_x, from_y, from_z)
end)

terrace.on("hit", function(arrow, subject, x, y, z)
  if subject and subject:type() == "npc" and health.hurt(subject, arrow:get("damage"), arrow:owner()) > 0 then
    arrow:map():sound("hit", x, y, z)
  end
end)

terrace.on("fall", function(actor, levels) health.hurt(actor, levels * DAMAGE_PER_LEVEL) end)

health.on_death(function(player)
  if player:type() ~= "player" then return end
  local lost = inventory.count(player, "gold") // 2
  inventory.take(player, { gold = lost })
  health.fill(player)
  local x, y, z = terrace.map():spawn_point()
  player:teleport(x, y, z, terrace.map())
  player:sound("defeat")
  player:ask({ title = "Defeated", text = "You wake up in the square, " .. lost .. " gold the poorer." })
end)
