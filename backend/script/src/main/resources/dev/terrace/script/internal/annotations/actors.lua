---@meta
-- # Actors
-- An actor is a player or an NPC. Changes of place, flight, admission and status apply together in the next tick.

---@class Actor
local Actor = {}

---@class Player: Actor
local Player = {}

---@class Npc: Actor
local Npc = {}

---@alias Status "paralyzed"|"invisible"|"see_invisible"|"dark_sight"|"lantern"

---Which it is. An object answers `"object"`.
---@return "player"|"npc"
function Actor:type() end

---Its name, which several NPCs may share.
---@return string
function Actor:name() end

---A string that no other actor of the world has. A player's is the same at every login.
---@return string
function Actor:id() end

---False once it has left or been removed. To change an NPC then does nothing, and [a player raises an
---error](saved-state.md#a-player-who-has-left).
---@return boolean
function Actor:exists() end

---The map that it is on.
---@return Map
function Actor:map() end

---The cell that it is in.
---@return integer x
---@return integer y
---@return integer z
function Actor:position() end

---Puts it there, or as near as it can stand. Only a player can change maps.
---@param x integer
---@param y integer
---@param z integer
---@param map? Map
function Actor:teleport(x, y, z, map) end

---It can fly while any named source lasts.
---@param source string
---@param seconds? number
function Actor:grant_flight(source, seconds) end

---Ends that source of flight.
---@param source string
function Actor:revoke_flight(source) end

---Whether it has a source of flight.
---@return boolean
function Actor:can_fly() end

---Whether it is in the air.
---@return boolean
function Actor:is_flying() end

---Lets it into a private level of its map, or of the map that it was just teleported to. An NPC is admitted to the
---level where it is spawned.
---@param z integer
---@param admitted boolean
function Actor:set_admitted(z, admitted) end

---Whether the status is on.
---@param status Status
---@return boolean
function Actor:has_status(status) end

---Turns a status on or off. One that is turned on for some seconds ends by itself, also across a logout or a restart.
---@param status Status
---@param on boolean
---@param seconds? number
function Actor:set_status(status, on, seconds) end

---The name of its sprite.
---@return string
function Actor:sprite() end

---Gives it one of the [sprites](art.md#sprites).
---@param name string
function Actor:set_sprite(name) end

---Its team, or nil if it has none.
---@return string?
function Actor:team() end

---Puts it in a team, or with nil in none.
---@param name? string
function Actor:set_team(name) end

---Shows it a line in the chat.
---@param text string|number
function Player:tell(text) end

---Disconnects it.
---@param reason string
function Player:kick(reason) end

---Whether it is only changing servers, in a [cluster](cluster.md#games).
---@return boolean
function Player:is_in_transit() end

---What its account may do.
---@return UserRole
function Player:role() end

---Says in its window what to try next, and marks that cell. `{ascend}` becomes its key for that
---[action](playing.md#keys). nil hides it.
---@param text? string
---@param x? integer
---@param y? integer
---@param z? integer
function Player:set_hint(text, x, y, z) end

---Shows a line under its name, such as a score.
---@param text? string|number
function Player:set_stats(text) end

---Whether it was spawned with `saved = true`.
---@return boolean
function Npc:is_saved() end

---Takes it out of the world.
function Npc:remove() end
