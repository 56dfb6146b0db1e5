Object floor
is_floor 1
terrain_type 1
glow_radius 2
end
Object door
type 20
door_closed 1
blocksview 1
no_pass 1
end
Object exit
type 66
end
Object cart
no_pass 1
end
More
Object cart_b
x 1
no_pass 1
end
