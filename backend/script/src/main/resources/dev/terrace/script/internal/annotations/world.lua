---@meta
-- # World

---@class terrace
terrace = {}

---@class Registration
local Registration = {}

---@alias UserRole "player"|"builder"|"admin"

---Runs a function once, later. The timer is not saved.
---@param seconds number
---@param task fun()
---@return Registration
function terrace.after(seconds, task) end

---Runs a function again and again. The timer is not saved.
---@param seconds number
---@param task fun()
---@return Registration
function terrace.every(seconds, task) end

---Adds a chat command for that role and those above it. The handler gets the player and the words. Words in brackets
---in the usage are optional.
---@param usage string
---@param handler fun(player: Player, ...: string)
---@param role? UserRole
---@return Registration
function terrace.add_command(usage, handler, role) end

---Takes away the handler, timer, command or spawner.
function Registration:cancel() end

---The world's clock, which is saved and stands still while the server is down.
---@return number seconds
function terrace.time() end

---Those who are online.
---@return Player[]
function terrace.players() end

---The player with that name in any letter case, or nil if it is not online.
---@param name string
---@return Player?
function terrace.player(name) end

---A map, by default the one where players start.
---@param name? string
---@return Map
function terrace.map(name) end

---Runs `scripts/lib/NAME.lua` the first time that this script asks for it, and gives what that returned. Dots in the
---name part folders. See [modules](lua.md#modules).
---@param name string
---@return unknown
function require(name) end

---Tells every player.
---@param text string|number
function terrace.broadcast(text) end
