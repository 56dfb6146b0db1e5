---@meta
-- # Moving
-- [Monsters and units](npcs.md) has the rules. Changes apply in the next tick.
-- Speed, terrains and facing are saved with the actor.

---@class Actor
local Actor = {}

---@class Npc: Actor
local Npc = {}

---@class Map
local Map = {}

---@alias Terrain "land"|"water"|"fire"|"cloud"

---The exact middle of its body. The middle of cell 3, 4 is 3.5, 4.5.
---@return number x
---@return number y
---@return integer z
function Actor:centre() end

---Which of the eight ways it faces, as -1, 0 or 1 on each axis.
---@return integer dx
---@return integer dy
function Actor:facing() end

---How it moves now, in cells a second. A step counts for as long as it lasts.
---@return number x
---@return number y
function Actor:velocity() end

---Whether it sees the other now, by the rules that decide what a player is sent. An NPC that sleeps neither sees
---nor is seen.
---@param other Actor
---@return boolean
function Actor:sees(other) end

---The speed that it was given, or else the world's: by default 5 cells a second on a grid, and 7.5 under free movement.
---@return number
function Actor:speed() end

---From 0.05 to 60, or nil for the world's speed. On a grid it takes at most 20 steps a second.
---@param cells_a_second? number
function Actor:set_speed(cells_a_second) end

---The floors that it can stand on, such as `{ "land", "water" }`.
---@param terrains Terrain[]
function Actor:set_terrains(terrains) end

---Knocks it back by an offset of up to 16 cells. It collides and falls as in any move, also while it is paralysed.
---@param dx number
---@param dy number
function Actor:push(dx, dy) end

---Turns it towards a place. Two integers stand for the middle of that cell.
---@param x number
---@param y number
function Actor:face(x, y) end

---Sends it along a short path to that cell of its level. It raises `arrive` when it is there or gives up.
---@param x number
---@param y number
function Npc:walk_to(x, y) end

---Keeps it within a distance of an actor, 1 cell by default. It raises `arrive` only if it gives up.
---@param target Actor
---@param distance? number
---@param options? FollowOptions
function Npc:follow(target, distance, options) end

---Ends its order, and raises no event.
function Npc:stop() end

---Whether it has an order, or goes back to its place after making way for another NPC.
---@return boolean
function Npc:is_walking() end

---Keeps it awake with no order and no player near, or lets it sleep again. One that has an order is always awake.
---@param on? boolean
function Npc:keep_awake(on) end

---Sends up to 1,024 NPCs to stand packed round a place. Each raises `arrive`. Those that are gone are left out.
---@param npcs Npc[]
---@param x number
---@param y number
function Map:move_group(npcs, x, y) end

---@class FollowOptions
---@field across_levels? boolean It also takes stairs, and flies if it can.
