-- For MAME: writes the page that each of the player's flips selects to $PAGES/NNNN.bin, $FRAMES times.
local cpu = manager.machine.devices[":maincpu"]
local folder, wanted = os.getenv("PAGES"), tonumber(os.getenv("FRAMES"))
local index, start_address, count = nil, nil, -1

local function on_crtc_write(port, value)
    if port >> 8 == 0xbc then
        index = value
    elseif index == 12 then
        -- The player's first write sets the CRTC up, and its first flip is to an empty page.
        if start_address and count >= 0 and count < wanted then
            local page = value << 10
            local file = assert(io.open(string.format("%s/%04d.bin", folder, count), "wb"))
            file:write(cpu.spaces["program"]:read_range(page, page + 0x3fff, 8))
            file:close()
        end
        if start_address then count = count + 1 end
        if count == wanted then manager.machine:exit() end
        start_address = value
    end
end

-- Global, or the tap would be collected.
tap = cpu.spaces["io"]:install_write_tap(0xbc00, 0xbdff, "flips", on_crtc_write)
emu.register_stop(function() tap:remove() end)
