-- A slain monster drops its loot, and the first to walk by takes it. The taking and the removal are saved as one.
local daylight = require("daylight")
local inventory = require("inventory")
local monsters = require("monsters")

local REACH = 1.5
local KEPT_SECONDS = 300

monsters.on_slain(function(monster)
  local kind = monsters.kind(monster)
  local goods = { gold = daylight.is_night() and 2 * kind.gold or kind.gold }
  if kind.drops then goods[kind.drops] = 1 end
  local x, y, z = monster:position()
  local loot = monster:map():add_object{
    kind = "loot", tile = "loot", x = x, y = y, z = monster:is_flying() and math.min(z, 0) or z, saved = true,
  }
  loot:set("goods", goods)
  loot:set("gone_at", terrace.time() + KEPT_SECONDS)
end)

terrace.every(0.2, function()
  for _, player in ipairs(terrace.players()) do
    local x, y, z = player:position()
    for _, object in ipairs(player:map():objects_near(x, y, z, REACH)) do
      if object:kind() == "loot" then
        local goods = object:get("goods")
        object:remove()
        inventory.give(player, goods)
        player:float("+" .. goods.gold .. " gold", "gold")
        player:sound("coin")
      end
    end
  end
end)

terrace.every(30, function()
  if not terrace.map():runs_here() then return end
  for _, loot in ipairs(terrace.map():objects("loot")) do
    if terrace.time() > loot:get("gone_at") then loot:remove() end
  end
end)
