-- A panel in which a player buys and sells the items of the inventory module.
local inventory = require("inventory")

local shop = {}

local REACH = 5

local function is_near(player, keeper)
  if not keeper:exists() or keeper:map() ~= player:map() then return false end
  local x, y, z = player:position()
  local keeper_x, keeper_y, keeper_z = keeper:position()
  return z == keeper_z and math.abs(x - keeper_x) <= REACH and math.abs(y - keeper_y) <= REACH
end

-- Opens a shop: { title, offers, [currency, keeper, holder, sound, on_trade] }.
-- An offer is { item, price, [most] } for what it sells, and { item, pays } for what it buys. Nobody can buy more
-- than `most` of an item. The currency is by default the item "gold", and the holder of the goods is the player.
-- With a keeper, the player must stay near that actor or object. on_trade(player, offer) follows each trade.
function shop.open(player, stall)
  local holder, currency = stall.holder or player, stall.currency or "gold"

  local function row_for(offer)
    local item = inventory.item(offer.item)
    local taken, given = { [currency] = offer.price }, { [item.id] = 1 }
    if offer.pays then taken, given = given, { [currency] = offer.pays } end

    local function is_sold_out() return offer.most and inventory.count(holder, item.id) >= offer.most end

    -- The panel may have been open for long, so all is checked again.
    local function trade()
      if stall.keeper and not is_near(player, stall.keeper) then
        player:tell("You are too far from the shop.")
        return player:hide("shop")
      end
      if not is_sold_out() and inventory.trade(holder, taken, given) then
        if stall.sound then player:sound(stall.sound) end
        if stall.on_trade then stall.on_trade(player, offer) end
      end
      shop.open(player, stall)
    end

    local label = offer.pays and "Sell " .. offer.pays or is_sold_out() and "Owned" or "Buy " .. offer.price
    return { row = {
      { icon = item.icon },
      { column = { item.name, item.about ~= nil and { text = item.about, size = "small" } } },
      { button = label, enabled = not is_sold_out() and inventory.has(holder, taken), on_press = trade },
    } }
  end

  local purse = inventory.count(holder, currency) .. " " .. inventory.item(currency).name:lower()
  local panel = { title = stall.title, width = 300, { text = purse, colour = "gold" } }
  for _, offer in ipairs(stall.offers) do table.insert(panel, row_for(offer)) end
  player:show("shop", panel)
end

return shop
