---@meta
-- # Data
-- The guide says [what can be stored](lua.md#data).

---@class Actor
local Actor = {}

---@class Object
local Object = {}

---@alias Audience "nobody"|"owner"|"everyone"

---A copy of the value, or nil.
---@param key string
---@return any
function Actor:get(key) end

---Sets a value, or with nil removes it. The audience is the clients that are sent it, by default nobody.
---@param key string
---@param value any
---@param audience? Audience
function Actor:set(key, value, audience) end

---A copy of the value, or of the property that its author gave it, or nil.
---@param key string
---@return any
function Object:get(key) end

---The same as for an actor.
---@param key string
---@param value any
---@param audience? Audience
function Object:set(key, value, audience) end
