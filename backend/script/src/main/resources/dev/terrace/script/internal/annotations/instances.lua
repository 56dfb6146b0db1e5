---@meta
-- # Instances
-- An instance is a map that is never saved. [The guide](instances.md) gives its rules.

---@class Map
local Map = {}

---Opens a copy of a map as it is now. While a copy of that map is open under `name`, it returns that one.
---@param map Map|string
---@param name? string A new one by default.
---@return Map
function terrace.open_instance(map, name) end

---Generates an island without holding up the game, and calls back with it, or with nil and why it failed.
---@param island IslandFields
---@param callback fun(island: Map?, problem: string?)
function terrace.open_island(island, callback) end

---The map or open instance with that name, or nil.
---@param name string
---@return Map?
function terrace.find_map(name) end

---False once it has closed, or has been deleted or renamed. Most of its other methods then raise an error.
---@return boolean
function Map:exists() end

---Whether it is a copy or an island.
---@return boolean
function Map:is_instance() end

---The name of the map that this instance is a copy of. It is nil for a stored map and for an island.
---@return string?
function Map:template() end

---Closes an instance, and sends its players to the start map. It does nothing to one that has closed.
function Map:close() end

---Has an instance close once it has had no player for that long. It waits at least a minute for its first player.
---@param seconds? number 0 by default.
function Map:close_when_empty(seconds) end

---An instance has opened on this server, a tick ago.
---@param event "open"
---@param handler fun(instance: Map)
---@return Registration
function terrace.on(event, handler) end

---An instance has closed, and its players are on the start map.
---@param event "close"
---@param handler fun(instance: Map)
---@return Registration
function terrace.on(event, handler) end

---@class IslandFields
---@field seed? integer A random one by default.
---@field size? integer[]|integer|string The map, as `{ 128, 96 }`, which is the default, as `"128x96"`, or as one side.
---@field city? integer[]|integer|string The city, in the same way: `{ 28, 19 }` by default.
---@field length? integer The land from west to east, by default four fifths of the width.
---@field buffer? integer The least land on each side of the city, 2 by default.
---@field resources? table<string, integer> How many sites of each kind. By default there are wood, stone and ore.
---@field sea? integer Open sea to add on every side, so that players on the shore see no edge. None by default.
---@field name? string What its name starts with, "island" by default.
