-- Everything that can be carried, and the stall that trades in it.
local health = require("health")
local inventory = require("inventory")
local shop = require("shop")

local function drink(player)
  local healed = health.heal(player, 50)
  if healed == 0 then return false end
  player:float("+" .. healed, "green")
  player:sound("drink")
  return true
end

local function grow_wings(player)
  if player:can_fly() then return false end
  player:grant_flight("feather", 60)
  player:set("wings_until", terrace.time() + 60)
  return true
end

inventory.define{ id = "gold", name = "Gold" }
inventory.define{ id = "potion", name = "Potion", about = "Heals 50.", use = drink }
inventory.define{ id = "feather", name = "Feather", about = "Wings for a minute.", use = grow_wings }
inventory.define{ id = "longbow", name = "Longbow", about = "Hits twice as hard." }
inventory.define{ id = "jelly", name = "Slime jelly" }
inventory.define{ id = "fang", name = "Fang" }
inventory.define{ id = "key", name = "Crypt key" }
inventory.define{ id = "crown", name = "Bone crown" }

local OFFERS = {
  { item = "potion", price = 8 },
  { item = "feather", price = 12 },
  { item = "longbow", price = 40, most = 1 },
  { item = "jelly", pays = 3 },
  { item = "fang", pays = 6 },
}

local trader = terrace.map():spawn{ name = "Trader", sprite = "villager-2", x = -2, y = -5 }

terrace.on("action", function(player, action, subject)
  if subject == trader and (action == "talk" or action == "use") then
    shop.open(player, { title = "Trader", offers = OFFERS, keeper = trader, sound = "coin" })
  end
end)
