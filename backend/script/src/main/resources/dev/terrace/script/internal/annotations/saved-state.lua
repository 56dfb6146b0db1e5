---@meta
-- # Tables, deliveries and saved timers
-- All of these are committed with the tick that changed them. [The guide](saved-state.md) gives their rules.

---@class Map
local Map = {}

---@class Table
local Table = {}

---A copy of a value that is saved with the map, or nil.
---@param key string
---@return any
function Map:get(key) end

---Sets a value, or with nil removes it. No client is sent it.
---@param key string
---@param value any
function Map:set(key, value) end

---Sets a saved timer, in place of any with that name. It raises `timer` once.
---@param name string
---@param seconds number
---@param value? any
function Map:schedule(name, seconds, value) end

---Cancels a saved timer, if there is one.
---@param name string
function Map:unschedule(name) end

---The seconds that a saved timer has left, or nil if there is none.
---@param name string
---@return number?
function Map:scheduled(name) end

---A table of the whole world, with any number of rows.
---@param name string
---@return Table
function terrace.table(name) end

---Sets a row, or with nil removes it.
---@param key string|integer
---@param value any
function Table:set(key, value) end

---Adds to the number in a row, or to 0 if there is no row. Two maps that add at once lose nothing.
---@param key string|integer
---@param number number
function Table:add(key, number) end

---Calls back in a later tick with the row's value as of this call, or nil.
---@param key string|integer
---@param callback fun(value: any)
function Table:get(key, callback) end

---Calls back with a list of the rows that hold the highest numbers, highest first. Each has `key` and `value`.
---@param count integer
---@param callback fun(rows: {key: string, value: number}[])
function Table:top(count, callback) end

---Raises `delivery` exactly once: within moments if that player is online, or else at its next login.
---@param player_name string|Player
---@param value any
function terrace.deliver(player_name, value) end

---A value from `terrace.deliver` has reached it. If the handler raises an error, the delivery is set aside.
---@param event "delivery"
---@param handler fun(player: Player, value: any)
---@return Registration
function terrace.on(event, handler) end

---A saved timer has ended.
---@param event "timer"
---@param handler fun(map: Map, name: string, value: any)
---@return Registration
function terrace.on(event, handler) end
