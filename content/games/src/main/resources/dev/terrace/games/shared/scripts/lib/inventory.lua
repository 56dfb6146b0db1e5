-- What someone carries, as a count for each item. Money is an item like any other.
-- A holder is a player, or anything else that has data, such as a chest or a map.
local inventory = {}

local items, order, on_change = {}, {}, {}

-- Declares an item: { id, name, [icon, about, use] }. Its icon is by default the picture named as its id.
-- A press on it in the bag calls use(player), which returns true if that has used one up.
function inventory.define(item)
  item.icon = item.icon or item.id
  items[item.id] = item
  table.insert(order, item)
end

function inventory.item(id) return items[id] or error("no item is defined as " .. tostring(id), 2) end

-- Calls handler(holder) after each change.
function inventory.on_change(handler) table.insert(on_change, handler) end

local function bag_of(holder) return holder:get("bag") or {} end

function inventory.count(holder, id) return bag_of(holder)[id] or 0 end

-- Whether the holder has all of some goods, such as { gold = 5, wood = 2 }.
function inventory.has(holder, goods)
  local bag = bag_of(holder)
  for id, count in pairs(goods) do
    if (bag[id] or 0) < count then return false end
  end
  return true
end

-- Takes some goods and gives others, all or nothing. Returns false if the holder has too little.
function inventory.trade(holder, taken, given)
  if not inventory.has(holder, taken) then return false end
  local bag = bag_of(holder)
  local function change(id, count)
    local total = (bag[inventory.item(id).id] or 0) + count
    bag[id] = total > 0 and total or nil
  end
  for id, count in pairs(taken) do change(id, -count) end
  for id, count in pairs(given) do change(id, count) end
  holder:set("bag", bag)
  for _, handler in ipairs(on_change) do handler(holder) end
  return true
end

function inventory.give(holder, goods) inventory.trade(holder, {}, goods) end
function inventory.take(holder, goods) return inventory.trade(holder, goods, {}) end

-- Uses an item, if the player has one and it has a use.
function inventory.use(player, id)
  local use = inventory.item(id).use
  if use and inventory.count(player, id) > 0 and use(player) then inventory.take(player, { [id] = 1 }) end
end

-- Opens the player's bag, which keeps itself up to date.
function inventory.show(player)
  local bag, slots = bag_of(player), {}
  for _, item in ipairs(order) do
    if bag[item.id] then
      local tip = item.about and item.name .. ". " .. item.about or item.name
      table.insert(slots, { button = bag[item.id], icon = item.icon, id = item.id, tip = tip })
    end
  end
  player:show("bag", {
    title = "Bag", at = "right", closable = true, on_press = inventory.use,
    #slots > 0 and { grid = slots, columns = 3 } or "It is empty.",
  })
end

inventory.on_change(function(holder)
  if holder.is_showing and holder:is_showing("bag") then inventory.show(holder) end
end)

return inventory
