#include "media/hidden_state.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "chips/state_table.hpp"
#include "media/snapshot_header.hpp"

namespace tribeam {
namespace {

constexpr int format = 2;

// The table's numbers, less those that the header holds. Other tools edit the header and keep the chunks.
std::vector<StateTable::Number> hidden_numbers(MachineState& machine) {
    CrtcState& crtc = machine.video.crtc;
    std::set<const void*> in_header{&machine.model, &crtc.type, &crtc.in_hsync, &crtc.in_vsync,
                                    &crtc.in_adjust};
    const auto note = [&](int /*offset*/, auto& member, int /*mask*/) { in_header.insert(&member); };
    sna::for_each_register(machine, note);
    sna::for_each_counter(machine.video, note);
    // On some types its byte holds C9 instead.
    in_header.erase(&crtc.c5);

    std::vector<StateTable::Number> numbers = table_of(machine).numbers();
    std::erase_if(numbers, [&](const auto& number) { return in_header.contains(number.storage.data()); });
    return numbers;
}

// Format 1 had fewer of the CRTC's latches, and counted interlaced lines in halves.
void upgrade_from_format_1(CrtcState& crtc) {
    using enum CrtcType;
    const int half_row = crtc.r[9] / 2;
    const bool is_interlaced_video = (crtc.r[8] & 3) == 3;
    if (is_interlaced_video && (crtc.type == um6845r || (is_asic(crtc.type) && !crtc.in_adjust)))
        crtc.c9 = crtc.pins.ra;
    if (is_asic(crtc.type)) crtc.pins.ra = crtc.c9;
    if (crtc.type == mc6845) crtc.c9_ivm = crtc.c9 > half_row ? crtc.c9 - half_row - 1 : crtc.c9;
    if (crtc.type == hd6845s && crtc.in_adjust) crtc.last_line = crtc.adjust_armed = false;
    if (!crtc.in_hsync && !crtc.was_in_hsync) crtc.c3l = 0;
    crtc.first_line_lock = crtc.first_line_lock && crtc.type == mc6845;
    crtc.vsync_armed = crtc.vsync_armed && crtc.type == hd6845s;
    crtc.r6_met = !crtc.v_display && (crtc.type == hd6845s || crtc.type == mc6845);
}

}  // namespace

Bytes encode_hidden_state(MachineState machine) {
    nlohmann::json fields{{"format", format}};
    for (const StateTable::Number& number : hidden_numbers(machine)) fields[number.name] = number.get();
    const std::string text = fields.dump();
    return {text.begin(), text.end()};
}

void decode_hidden_state(const ByteReader& chunk, MachineState& machine) {
    const auto damaged = [&](std::string_view part) {
        return chunk.error(fmt::format("the {} chunk is damaged ({})", hidden_state_chunk, part));
    };
    const auto fields = nlohmann::json::parse(chunk.rest().begin(), chunk.rest().end(), nullptr, false);
    if (!fields.contains("format")) throw damaged("format");
    const bool is_format_1 = fields["format"] == 1;
    if (!is_format_1 && fields["format"] != format)
        throw chunk.error("saved by a later tribeam, in a format that this one lacks");

    for (const StateTable::Number& number : hidden_numbers(machine)) {
        const auto value = fields.find(number.name);
        if (value == fields.end()) continue;
        if (!value->is_number_integer()) throw damaged(number.name);
        const auto stored = value->get<std::int64_t>();
        if (stored < number.lowest || stored > number.highest) throw damaged(number.name);
        number.set(stored);
    }
    if (is_format_1) upgrade_from_format_1(machine.video.crtc);
    if (const std::string fault = table_of(machine).first_fault(); !fault.empty()) throw damaged(fault);
}

}  // namespace tribeam
