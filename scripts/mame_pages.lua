-- For MAME: writes the page that each of the player's flips selects to $PAGES/NNNN.bin, $FRAMES times.
-- With $FROM_DISC set, it first types RUN"DISC.
local cpu = manager.machine.devices[":maincpu"]
local folder, wanted = os.getenv("PAGES"), tonumber(os.getenv("FRAMES"))
local from_disc = os.getenv("FROM_DISC")
local index, last_index
-- The ROM writes R12 too, until a loader sets the CRTC up.
local count = not from_disc and 0 or nil

local function on_crtc_write(port, value)
    if port >> 8 == 0xbc then
        index, last_index = value, index
    elseif index == 12 and last_index == 11 then
        -- This is the whole CRTC being set up. From a snapshot, a player that does so then flips to an empty page.
        count = from_disc and 0 or -1
    elseif index == 12 and count then
        if count >= 0 and count < wanted then
            local page = value << 10
            local file = assert(io.open(string.format("%s/%04d.bin", folder, count), "wb"))
            file:write(cpu.spaces["program"]:read_range(page, page + 0x3fff, 8))
            file:close()
        end
        count = count + 1
        -- MAME 0.251 sometimes crashes if it shuts down after a tap.
        if count == wanted then os.exit(0) end
    end
end

-- Global, or the tap would be collected.
tap = cpu.spaces["io"]:install_write_tap(0xbc00, 0xbdff, "flips", on_crtc_write)
if from_disc then manager.machine.natkeyboard:post('run"disc\n') end
