#include "media/hidden_state.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "chips/state_table.hpp"
#include "media/snapshot_header.hpp"

namespace tribeam {
namespace {

constexpr int format = 1;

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
    if (fields["format"] != format)
        throw chunk.error("saved by a later tribeam, in a format that this one lacks");

    for (const StateTable::Number& number : hidden_numbers(machine)) {
        const auto value = fields.find(number.name);
        if (value == fields.end()) continue;
        if (!value->is_number_integer()) throw damaged(number.name);
        const auto stored = value->get<std::int64_t>();
        if (stored < number.lowest || stored > number.highest) throw damaged(number.name);
        number.set(stored);
    }
    if (const std::string fault = table_of(machine).first_fault(); !fault.empty()) throw damaged(fault);
}

}  // namespace tribeam
