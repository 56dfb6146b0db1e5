---@meta
-- # Asking the world
-- These see all that is there, whatever fog hides from players. The guide has [an example](lua.md#asking-the-world).

---@class Map
local Map = {}

---What is in the cell that holds a point, or nil if that is not in memory. The cells near players always are.
---@param x number
---@param y number
---@param z integer
---@return Cell?
function Map:cell(x, y, z) end

---Brings a cell into memory with its chunk of 32 by 32, and calls back once, in a later tick. The callback gets nil if
---the chunk cannot be read, or the map or level is gone by then.
---@param x number
---@param y number
---@param z integer
---@param callback fun(cell: Cell?)
---@return Registration
function Map:load(x, y, z, callback) end

---The players and NPCs of that level within the radius, nearest first, with those that sleep or were just spawned. Two
---integers name a cell and stand for its middle; any other x and y are an exact point.
---@param x number
---@param y number
---@param z integer
---@param radius number
---@return (Player|Npc)[]
function Map:actors_near(x, y, z, radius) end

---The same for objects and walls. Each is as near as the middle of the nearest of its `cells()`.
---@param x number
---@param y number
---@param z integer
---@param radius number
---@return Object[]
function Map:objects_near(x, y, z, radius) end

---A cell is a copy, made of its tiles and closed doors. Polygon walls and actors are no part of it.
---@class Cell
---@field inside boolean False beyond the edge of the level, where a cell is solid and has nothing else.
---@field floor boolean
---@field solid boolean
---@field opaque boolean
---@field terrain? "land"|"water"|"fire"|"cloud" That of its floor. Of several, it is the last in this list.
---@field terrains string[] All of them.
---@field tiles table<string, string> The top tile of each layer that has one here, by the layer's name.
---@field properties table<string, any> Those of its tiles and the level's fill. Of two with one name, the higher wins.
