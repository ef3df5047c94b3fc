#include "media/tape/cdt_blocks.hpp"

#include <array>

namespace tribeam {
namespace {

constexpr std::size_t block_limit = 1'000'000;

// A body starts with a fixed part, which may end in the number of items that follow.
struct Layout {
    CdtId id;
    std::size_t fixed_size;
    std::size_t count_size = 0;
    std::size_t item_size = 1;
};

constexpr std::array layouts = std::to_array<Layout>({
    {CdtId::standard_data, 4, 2},
    {CdtId::turbo_data, 18, 3},
    {CdtId::pure_tone, 4},
    {CdtId::pulse_sequence, 1, 1, 2},
    {CdtId::pure_data, 10, 3},
    {CdtId::direct_recording, 8, 3},
    {CdtId::csw_recording, 4, 4},
    {CdtId::generalized_data, 4, 4},
    {CdtId::pause, 2},
    {CdtId::group_start, 1, 1},
    {CdtId::group_end, 0},
    {CdtId::jump, 2},
    {CdtId::loop_start, 2},
    {CdtId::loop_end, 0},
    {CdtId::call_sequence, 2, 2, 2},
    {CdtId::return_from_sequence, 0},
    {CdtId::select, 2, 2},
    {CdtId::stop_if_48k, 4, 4},
    {CdtId::signal_level, 4, 4},
    {CdtId::text, 1, 1},
    {CdtId::message, 2, 1},
    {CdtId::archive_info, 2, 2},
    {CdtId::hardware_type, 1, 1, 3},
    {CdtId::emulation_info, 8},
    {CdtId::custom_info, 20, 4},
    {CdtId::snapshot, 4, 3},
    {CdtId::glue, 9},
});

// Where the fixed part is cut short, it is the size of that.
std::size_t body_size(const Layout& layout, ByteView rest) {
    if (rest.size() < layout.fixed_size) return layout.fixed_size;
    const std::size_t items = little_endian(rest.first(layout.fixed_size).last(layout.count_size));
    return layout.fixed_size + items * layout.item_size;
}

}  // namespace

std::vector<CdtBlock> split_cdt(const std::string& name, ByteView file, const Warn& warn) {
    ByteReader reader{name, file};
    const std::size_t major = reader.take(10, "the CDT header")[8];
    if (major > 1) throw InputError{name, fmt::format("CDT version {} is not known", major)};

    std::vector<CdtBlock> blocks;
    bool warned = false;
    while (!reader.at_end()) {
        if (blocks.size() == block_limit) throw reader.error(fmt::format("more than {} blocks", block_limit));
        const std::size_t start = file.size() - reader.rest().size();
        const std::size_t number = reader.number(1, "an ID");
        const auto id = static_cast<CdtId>(number);
        const auto* const layout = std::ranges::find(layouts, id, &Layout::id);
        const bool known = layout != layouts.end();
        // The "general extension rule": every later kind of block starts with its length.
        const std::size_t size = body_size(known ? *layout : Layout{id, 4, 4}, reader.rest());
        if (!known && size > reader.rest().size()) {
            // Archives sign their files at the end, and transfers pad them.
            warn(fmt::format("{}, byte {}: the last {} bytes are no block, and are left out", name, start,
                             file.size() - start));
            break;
        }
        if (!known && !std::exchange(warned, true)) {
            warn(fmt::format("{}, byte {}: a block of the unknown ID &{:02X} is skipped", name, start,
                             number));
        }
        const std::string what = fmt::format("block {} (ID &{:02X})", blocks.size() + 1, number);
        blocks.push_back({id, reader.take(size, what), start + 1});
    }
    return blocks;
}

}  // namespace tribeam
