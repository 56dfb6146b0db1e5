---@meta
-- # Objects and walls
-- A wall is an object. Most methods of a removed object raise an error.

---@class Object
local Object = {}

---Tells it from an actor.
---@return "object"
function Object:type() end

---Its name, which may be empty.
---@return string
function Object:name() end

---Its kind, which in Tiled is its class.
---@return string
function Object:kind() end

---The map that it is on.
---@return Map
function Object:map() end

---False once it has been removed.
---@return boolean
function Object:exists() end

---Its anchor, which for a wall from a script is the first point.
---@return number x
---@return number y
---@return integer z
function Object:position() end

---Moves its anchor.
---@param x number
---@param y number
function Object:move_to(x, y) end

---The cells that it covers.
---@return integer x
---@return integer y
---@return integer z
---@return integer width
---@return integer height
function Object:cells() end

---Gives a wall another shape.
---@param points number[][]
function Object:set_points(points) end

---Changes its picture.
---@param tile? string
function Object:set_tile(tile) end

---Whether a door is open.
---@return boolean
function Object:is_open() end

---Opens or closes a door.
---@param open boolean
function Object:set_open(open) end

---A [secret](levels.md#objects) door looks like scenery while it is closed.
---@param secret boolean
function Object:set_secret(secret) end

---Takes it off its map.
function Object:remove() end
