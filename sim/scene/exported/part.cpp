#include <fmt/format.h>

#include "base/input_error.hpp"
#include "scene/encoding/banks.hpp"
#include "scene/encoding/record_kinds.hpp"
#include "scene/exported/bindings.hpp"
#include "scene/exported/moved_program.hpp"
#include "scene/film/painter.hpp"

namespace tribeam {
namespace {

// In the order of the jumps in firmware/exported/part.s.
constexpr ExportedCall part_calls[] = {
    {"start", "Clear both pages, set the screen up, and go back to the first frame"},
    {"frame", "Draw the next frame and show it at VSYNC. A and L are 1 after the last, or else 0 with Z set",
     "void", "unsigned char"},
    {"leave", "Clear the front page and show it, in the usual shape of 80 bytes by 200 lines"}};

// As there.
enum PartCommand : std::uint8_t { end_of_frame, end_of_loop, erase_box, fill_records, flip_page, set_inks };

constexpr std::uint8_t opcode_jp = 0xc3;
constexpr std::uint8_t opcode_ret = 0xc9;

// A scene's code and frames, at the user's address.
class PartBuilder {
public:
    PartBuilder(const Scene& scene, EdgeRule rule, const ExportPlace& place)
        : scene_{scene},
          screen_{scene.screen},
          place_{place},
          filler_{screen_},
          program_{fmt::format("{}part_{}", screen_.has_quick_rows() ? "" : "any_width_", screen_.mode),
                   std::size(part_calls), place} {
        add_frames(rule);
        program_.set_display(screen_, scene.inks_of(0));
        program_.set_word("part_first_frame", program_.end());
        if (banks_.size() == 1) program_.set("relay_switch_ram", {opcode_ret});
        set_vectors();
        set_row_tables();
        set_column_tables();
    }

    [[nodiscard]] std::size_t room() const {
        return program_.room_after() + (uses_banks() ? (bank_count(place_.ram_kb) - 1) * bank_bytes : 0);
    }

    [[nodiscard]] std::size_t needed() const {
        if (banks_.size() == 1) return banks_.front().size();
        return program_.room_after() + (banks_.size() - 2) * bank_bytes + banks_.back().size();
    }

    [[nodiscard]] InputError too_large() const {
        const char* const more_room = uses_banks()         ? "more --ram"
                                      : could_have_banks() ? "--ram 128 for the banks"
                                      : place_.back_page == bank_window
                                          ? "another --org or --back-page"
                                          : "an --org up to &1A00 and --ram 128 for the banks";
        return {
            scene_.source,
            fmt::format("its frames need {} bytes, and from &{:04X} there are {}; use {}, or fewer frames "
                        "or triangles",
                        needed(), program_.end(), room(), more_room)};
    }

    [[nodiscard]] ExportedFiles files(const std::string& name) const {
        Bindings bindings{
            .name = name,
            .header = {fmt::format("A scene from tribeam, in {}.", screen_.name()),
                       "Each call changes AF, BC, DE and HL, and no other register.",
                       "It needs interrupt mode 1. If interrupts are on, their handler at #0038 goes on "
                       "being called.",
                       fmt::format(
                           "It writes to #{:04X}-#{:04X}, to the pages, and to 16 bytes of the stack.",
                           place_.org, program_.end() - 1)},
            .calls = part_calls,
            .numbers = {{"data", program_.end(), "from here on it is only read"},
                        {"frames", static_cast<int>(scene_.frames.size()), "in a loop"},
                        {"banks", static_cast<int>(banks_.size()) - 1, "of the RAM beyond 64 KB"}}};
        ExportedFiles banks;
        for (std::size_t bank = 1; bank < banks_.size(); ++bank) {
            banks.push_back({fmt::format("{}_{:02x}.bin", name, bank_configuration(bank)), banks_[bank]});
            bindings.header.push_back(fmt::format("Load {} at #4000 in RAM configuration #{:02X}.",
                                                  banks.back().name, bank_configuration(bank)));
        }
        if (!banks.empty()) bindings.header.emplace_back("Each call ends in RAM configuration #C0.");

        Bytes binary = program_.bytes();
        std::ranges::copy(banks_.front(), std::back_inserter(binary));
        ExportedFiles all = files_of(bindings, binary, screen_, place_);
        std::ranges::move(banks, std::back_inserter(all));
        return all;
    }

private:
    // A bank hides all of &4000 to &7FFF.
    [[nodiscard]] bool could_have_banks() const {
        return place_.back_page != bank_window &&
               (program_.end() <= bank_window || place_.org >= static_cast<int>(bank_window + bank_bytes));
    }
    [[nodiscard]] bool uses_banks() const { return could_have_banks() && bank_count(place_.ram_kb) > 1; }

    // No command straddles two banks, and each bank keeps a byte for the link to the next.
    void add(const Bytes& command) {
        const std::size_t size = banks_.size() == 1 ? program_.room_after() : bank_bytes;
        if (uses_banks() && banks_.back().size() + command.size() >= size) {
            banks_.back().push_back(bank_configuration(banks_.size()));
            banks_.emplace_back();
        }
        std::ranges::copy(command, std::back_inserter(banks_.back()));
    }

    // Each frame erases what its page has in later loops. In the first loop that is blank, which does no
    // harm.
    void add_frames(EdgeRule rule) {
        const PlayerOptions options{.edges = rule};
        const std::vector<Showing> showings = showings_of(scene_, options);
        const std::size_t count = showings.size();
        const std::size_t pages = place_.back_page == ExportPlace::front_page ? 1 : 2;
        Painter painter{scene_, options, filler_, false};
        for (std::size_t i = 0; i < count; ++i) {
            FilmCommands commands;
            painter.erase(showings[(i + pages * count - pages) % count], showings[i], commands);
            painter.draw(std::nullopt, showings[i], commands);
            for (FilmCommand& one : commands) {
                Bytes& bytes = one.piece.bytes;
                bytes.front() = one.piece.erases ? erase_box : fill_records;
                if (!one.piece.erases) move_windows(std::span{bytes}.subspan(1));
                add(bytes);
            }
            add({flip_page});
            if (scene_.inks_of(i) != scene_.inks_of((i + count - 1) % count))
                add(Piece{hardware_inks(scene_.inks_of(i))}.after({set_inks}).bytes);
            add({i + 1 == count ? end_of_loop : end_of_frame});
        }
    }

    // The film's filler is elsewhere, and a record that selects a window holds one of its page numbers.
    [[nodiscard]] int moved_page(int film_page) const {
        return film_page +
               (program_.address_of("fill_row_tables") - filler_.symbols().at("fill_row_tables")) / 256;
    }

    void move_windows(std::span<std::uint8_t> records) const {
        const auto is_flat = [](int kind) {
            return (kind - static_cast<int>(RecordForm::short_edges)) % 9 == 0;
        };
        for (std::size_t at = 0; records[at] != fill_end;) {
            if (records[at] == fill_window) records[at + 1] = moved_page(records[at + 1]);
            at += records[at] == fill_window ? 2 : is_flat(records[at]) ? 12 : 16;
        }
    }

    // See the end of firmware/exported/relay.s.
    void set_vectors() {
        const int vectors = program_.address_of("relay_vectors");
        const auto next_page = static_cast<std::uint8_t>(vectors / 256 + 1);
        program_.put(vectors, Bytes(257, next_page));
        Bytes jump{opcode_jp};
        put_word(jump, program_.address_of("relay_interrupt"));
        program_.put(next_page * 257, jump);
    }

    // The tables are those of firmware/lib/fill_tables.inc. Rows of 64 bytes have a column table for each
    // place that a row can start in 256 bytes. Other screens have one for each window.
    [[nodiscard]] int column_page(int table) const {
        return moved_page(filler_.windows().front().column_page) + 2 * table;
    }

    void set_row_tables() {
        Bytes tables;
        for (const int page : {place_.back_page, ExportPlace::front_page}) {
            for (int y = 0; y < FillWindow::size; ++y) {
                const int start = page + screen_.row_start(std::min(y, screen_.lines - 1));
                const int low = start % 256;
                put_bytes(tables, {screen_.has_quick_rows() ? column_page(low / screen_.row_bytes) : low,
                                   start / 256});
            }
        }
        program_.set("fill_row_tables", tables);
    }

    void set_column_tables() {
        std::vector<int> first_bytes;
        for (const FillWindow& window : filler_.windows())
            first_bytes.push_back(screen_.byte_of(window.corner));
        if (screen_.has_quick_rows()) first_bytes = {0, 64, 128, 192};

        const int pixels = screen_.pixels_a_byte();
        Bytes tables;
        for (const int first : first_bytes) {
            for (int x = 0; x < FillWindow::size; ++x) put_bytes(tables, {first + x / pixels});
            for (int x = 0; x < FillWindow::size; ++x)
                put_bytes(tables, {program_.address_of(fmt::format("fill_widths_{}", x % pixels)) / 256});
        }
        program_.put(column_page(0) * 256, tables);
    }

    const Scene& scene_;
    const Screen& screen_;
    ExportPlace place_;
    Filler filler_;
    MovedProgram program_;
    std::vector<Bytes> banks_{Bytes{}};  // the first is what follows the code
};

}  // namespace

ExportedFiles export_part(const Scene& scene, EdgeRule rule, const std::string& name,
                          const ExportPlace& place) {
    const PartBuilder builder{scene, rule, place};
    if (builder.needed() > builder.room()) throw builder.too_large();
    return builder.files(name);
}

double share_that_fits(const Scene& scene, EdgeRule rule, const ExportPlace& place) {
    const PartBuilder builder{scene, rule, place};
    return static_cast<double>(builder.room()) / static_cast<double>(builder.needed());
}

}  // namespace tribeam
