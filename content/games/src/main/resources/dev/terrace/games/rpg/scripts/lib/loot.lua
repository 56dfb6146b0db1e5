-- A slain monster drops its loot. It waits a while for the slayer, and then the first to walk by takes it.
-- The taking and the removal are saved as one.
local daylight = require("daylight")
local inventory = require("inventory")
local monsters = require("monsters")

local REACH = 1.5
local RESERVED_SECONDS, KEPT_SECONDS = 60, 300

monsters.on_slain(function(monster, slayer)
  local kind = monsters.kind(monster)
  local goods = { gold = daylight.is_night() and 2 * kind.gold or kind.gold }
  if kind.drops then goods[kind.drops] = 1 end
  local x, y, z = monster:position()
  local loot = monster:map():add_object{
    kind = "loot", tile = "loot", x = x, y = y, z = monster:is_flying() and math.min(z, 0) or z, saved = true,
  }
  loot:set("goods", goods)
  loot:set("slayer", slayer:id())
  loot:set("dropped_at", terrace.time())
end)

local function age_of(loot) return terrace.time() - loot:get("dropped_at") end

local function may_take(player, loot) return loot:get("slayer") == player:id() or age_of(loot) > RESERVED_SECONDS end

terrace.every(0.2, function()
  for _, player in ipairs(terrace.players()) do
    local x, y, z = player:position()
    for _, object in ipairs(player:map():objects_near(x, y, z, REACH)) do
      if object:kind() == "loot" and may_take(player, object) then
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
    if age_of(loot) > KEPT_SECONDS then loot:remove() end
  end
end)
