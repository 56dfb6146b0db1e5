-- Leads each player to the first place that they have not been to. The map has a trigger for each place.
-- A place that is not under the open sky has a way in, and some have a villager to talk to first.
local STEPS = {
  { place = "shrine", title = "the shrine",
    hint = "Walk to the winged shrine. Use {up} {left} {down} {right}, or click where you want to go." },
  { place = "tower-top", title = "the top of the tower", flies = true,
    hint = "Press {ascend} to take off, and again to rise. Fly to the top of the tower, on level 3." },
  { place = "inn", title = "the inn", goal = { -5, -7, 0 },
    hint = "Land with {descend} before your wings fade. Open the inn's door with {use}." },
  { place = "upstairs", title = "the inn's upper floor", way_in = { -8, -11, 0 },
    villager = "Innkeeper", villager_hint = "Stand beside the innkeeper and press {talk} to borrow a lantern.",
    hint = "Climb the inn's stairs." },
  { place = "cellar", title = "the cellar", way_in = { -3, -10, 0 },
    hint = "Go down into the inn's cellar, where you see only what is lit." },
  { place = "temple", title = "the temple", way_in = { 8, -9, 0 },
    hint = "Enter the temple with the green roof. Nobody can fly in there." },
  { place = "private-room", title = "the vault", way_in = { 19, -13, 0 },
    villager = "Steward",
    villager_hint = "The guildhall's vault is private. Stand beside the steward and press {talk}.",
    hint = "Take the guildhall's stairs down to the vault." },
  { place = "south-gate", title = "the south gate",
    hint = "Leave by the south gate, which its plate opens. {view} switches between top-down and isometric." },
  { place = "harbour", title = "the harbour", hint = "Walk to the end of the pier. The mouse wheel zooms." },
  { place = "forest", title = "the forest", hint = "Follow the road west to the forest." },
  { place = "mine", title = "the mine", hint = "Find the ore in the east. It is quicker on wings." },
  { place = "islet", title = "the islet", flies = true,
    hint = "Fly to the islet off the south-east coast. It has a shrine too." },
  { place = "far-island", title = "another island", flies = true,
    hint = "Fly east across the sea, to the next island." },
}

-- The stairs or the doorway that lead out of the inn's upper floor, and of each level below the ground.
local WAYS_OUT = { [1] = { -8, -11, 1 }, [-1] = { -3, -10, -1 }, [-2] = { 12, -5, -2 }, [-3] = { 19, -13, -3 } }

local function is_under_roof(x, y, z)
  return z < 0 or (x >= -9 and x <= -1 and y >= -13 and y <= -7)
end

local map = terrace.map()

local function middle_of(name)
  local x, y, z, width, height = map:object(name):cells()
  return { x + width // 2, y + height // 2, z }
end

local steps_by_place = {}
for _, step in ipairs(STEPS) do
  steps_by_place[step.place] = step
  step.goal = step.goal or middle_of(step.place)
end

local shrines = {}
for i, shrine in ipairs(map:objects("shrine")) do shrines[i] = middle_of(shrine:name()) end

local function nearest_shrine(x, y)
  local function distance(cell) return math.abs(cell[1] - x) + math.abs(cell[2] - y) end
  table.sort(shrines, function(a, b) return distance(a) < distance(b) end)
  return shrines[1]
end

local function place_of(name)
  for _, actor in ipairs(map:actors()) do
    if actor:type() == "npc" and actor:name() == name then return { actor:position() } end
  end
end

local function next_step(player)
  local visited = player:get("visited") or {}
  for _, step in ipairs(STEPS) do
    if not visited[step.place] then return step end
  end
end

-- Another script can take the hint for a while, as a quest does. The places that are found meanwhile still count.
local function guide(player)
  if player:get("hint_taken") then return end
  local step = next_step(player)
  if not step then
    return player:set_hint("The islands never end, and these wings never fade. Next: terrace new --help")
  end
  local x, y, z = player:position()
  local hint, mark = step.hint, step.goal
  if step.flies and not player:can_fly() then
    hint, mark = "You need wings to reach " .. step.title .. ". A shrine lends them.", nearest_shrine(x, y)
  end
  local way_in = step.way_in
  local villager = step.villager and not player:get("met_" .. step.villager) and place_of(step.villager)
  if villager then hint, mark, way_in = step.villager_hint, villager, nil end
  if z ~= mark[3] then mark = (is_under_roof(x, y, z) and WAYS_OUT[z]) or way_in or mark end
  player:set_hint(hint, table.unpack(mark))
end

terrace.on("trigger", function(actor, trigger, entered)
  local step = steps_by_place[trigger:name()]
  local visited = actor:get("visited") or {}
  if not (entered and step and actor:type() == "player") or visited[step.place] then return end
  visited[step.place] = true
  actor:set("visited", visited)

  local count = 0
  for _ in pairs(visited) do count = count + 1 end
  actor:tell(("You found %s: %d of %d."):format(step.title, count, #STEPS))
  if not next_step(actor) then
    actor:grant_flight("tour")
    actor:set("wings_until", nil)
    actor:set("keeps_wings", true)
    actor:tell("You have seen it all. Keep the wings.")
  end
end)

terrace.on("action", function(player, action, subject)
  if (action == "talk" or action == "use") and subject:type() == "npc" then
    player:set("met_" .. subject:name(), true)
  end
end)

terrace.on("join", guide)

terrace.every(0.25, function()
  for _, player in ipairs(terrace.players()) do guide(player) end
end)
