-- The quest, as a list of steps. A player's data says which step they are at, and how many they have slain for it.
local health = require("health")
local inventory = require("inventory")
local monsters = require("monsters")

local quest = {}

local CAPTAIN_AT = { -5, -3, 0 }

-- A step ends when its monsters are slain, or with one of the choices that the captain offers.
local STEPS = {
  { hint = "Slimes in the square! Aim and shoot with {shoot}.", mark = { 0, 1, 0 }, slay = "Slime", count = 3 },
  { hint = "Walk over the loot, then press {talk} beside the captain.", mark = CAPTAIN_AT,
    says = "Good shooting! The Bone King sends these pests, and his bats have the key to his crypt. "
      .. "What will you need?",
    choices = {
      { label = "Gold for a longbow", gives = { gold = 30 } },
      { label = "Potions and a feather", gives = { potion = 3, feather = 1 } },
    } },
  { hint = "Shoot the bats above the pond.", mark = { -5, 8, 0 }, slay = "Bat", count = 2, gives = { key = 1 } },
  { hint = "You have the key. Visit the trader, then take the stairs by the statue.", mark = { 0, -15, 0 },
    hint_below = "Find the Bone King. Drink a potion with {drink}.",
    slay = "Bone King", count = 1, gives = { crown = 1 } },
  { hint = "Bring the crown to the captain.", mark = CAPTAIN_AT, hint_below = "The crown is yours. Climb the stairs.",
    says = "The Bone King's crown! It belongs in the town's vault. Will you give it up?",
    choices = {
      { label = "Give it to the town", takes = { crown = 1 }, gives = { gold = 150 },
        ending = "The town cheers, and pays you 150 gold." },
      { label = "Keep it", health = 150, ending = "The captain scowls, but the crown gives you 150 health." },
    } },
}

local function step_of(player) return STEPS[player:get("step") or 1] end

-- What the player is to do next, or nil once the quest is done.
function quest.task(player)
  local step = step_of(player)
  if not step then return nil end
  if step.choices then return "Talk to the captain." end
  return ("%s: %d of %d slain"):format(step.slay, player:get("slain") or 0, step.count)
end

-- The quest has the hint until it is done or put aside, and then the town's tour does.
function quest.guide(player)
  local step = not player:get("prefers_tour") and step_of(player)
  player:set("hint_taken", step and true or nil)
  if not step then return end
  if player:map():is_instance() then return player:set_hint(step.hint_below) end
  local tally = (step.count or 1) > 1 and (" (%d of %d)"):format(player:get("slain") or 0, step.count) or ""
  player:set_hint(step.hint .. tally, table.unpack(step.mark))
end

local function advance(player)
  player:set("step", (player:get("step") or 1) + 1)
  player:set("slain", nil)
  player:sound("fanfare")
  quest.guide(player)
end

terrace.on("join", quest.guide)
terrace.on("enter", function(actor)
  if actor:type() == "player" then quest.guide(actor) end
end)

monsters.on_slain(function(monster, player)
  local step = step_of(player)
  if not step or step.slay ~= monster:name() then return end
  player:set("slain", (player:get("slain") or 0) + 1)
  if player:get("slain") < step.count then return quest.guide(player) end
  inventory.give(player, step.gives or {})
  advance(player)
end)

local function choose(player, choice)
  if not inventory.trade(player, choice.takes or {}, choice.gives or {}) then return end
  if choice.health then health.fill(player, choice.health) end
  advance(player)
  if choice.ending then
    terrace.broadcast(player:name() .. " has freed the island of the Bone King.")
    player:ask({ title = "Victory", icon = "crown", text = choice.ending })
  end
end

local captain = terrace.map():spawn{ name = "Captain", sprite = "villager-3", x = CAPTAIN_AT[1], y = CAPTAIN_AT[2] }

terrace.on("action", function(player, action, subject)
  if subject ~= captain or (action ~= "talk" and action ~= "use") then return end
  local step = step_of(player)
  if not (step and step.choices) then
    return captain:float(step and "Back to work, archer!" or "The island sleeps soundly now.")
  end
  local labels = {}
  for i, choice in ipairs(step.choices) do labels[i] = choice.label end
  player:ask({ title = "Captain", icon = "villager-3", text = step.says }, labels, function(_, number)
    if number then choose(player, step.choices[number]) end
  end)
end)

return quest
