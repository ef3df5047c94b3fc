#include "regress/operator.hpp"

#include <fmt/core.h>

#include <sstream>

#include "base/letter_case.hpp"
#include "base/text.hpp"
#include "media/disc/amsdos.hpp"
#include "media/disc/disc_files.hpp"
#include "media/media_file.hpp"
#include "regress/screen_text.hpp"

namespace tribeam {
namespace {

constexpr std::uint16_t interrupt_entry = 0x0038;
constexpr std::uint16_t km_wait_char = 0xbb06;
constexpr std::uint16_t txt_output = 0xbb5a;
constexpr std::uint16_t mc_start_program = 0xbd16;
constexpr std::uint8_t no_rom_selected = 0xff;
constexpr std::uint16_t upper_rom_start = 0xc000;
constexpr std::size_t space_in_rom_font = 0x3900;

// std::regex needs stack in proportion to a line's length.
constexpr std::size_t longest_printed_line = 255;
// These stop a program that talks for ever.
constexpr std::size_t most_printed = 1 << 20;
constexpr int most_pages_taken = 999;

std::uint16_t return_address(const Z80State& cpu, Memory& memory) {
    return little_endian(memory.read_ram(cpu.sp, 2));
}

Bytes binary_of(const Procedure& procedure) {
    if (procedure.binary.empty()) return {};
    if (procedure.disc.empty()) return read_file(procedure.binary, largest_program_file);
    const Disc disc = decode_disc(procedure.disc, read_file(procedure.disc, largest_program_file));
    for (const DiscFile& file : files_on(procedure.disc, disc, [](const std::string&) {})) {
        if (in_lower_case(file.name) == in_lower_case(procedure.binary)) return file.contents;
    }
    throw InputError{procedure.disc, "it has no file named " + printable(procedure.binary, 20)};
}

}  // namespace

Operator::Operator(Session& session, const Procedure& procedure, TakePage take_page)
    : session_{session},
      machine_{session.machine()},
      procedure_{procedure},
      take_page_{std::move(take_page)},
      binary_{binary_of(procedure)},
      done_{procedure.done} {
    if (procedure.screen != no_address && procedure.font == no_address && session.input().roms.lower.empty())
        throw InputError{"screen", "there is no ROM to take the font from; give its address as font"};
    machine_.observe(*this);
    machine_.connect(*this);
    machine_.probe(txt_output);
    machine_.probe(interrupt_entry);
    if (procedure.done_at != no_address) machine_.probe(procedure.done_at);
    if (!procedure.answers.empty()) machine_.serve(km_wait_char, std::bind_front(&Operator::answer, this));
    if (procedure.binary.empty()) {
        begin(machine_.memory());
        return;
    }
    // A bad file is refused here, since nothing may be thrown through the kernel.
    if (!amsdos_header(binary_)) throw InputError{procedure.binary, "no AMSDOS header says where it goes"};
    place_binary(procedure.binary, binary_, {});
    machine_.serve(txt_output, std::bind_front(&Operator::start_binary, this));
}

bool Operator::run() {
    const std::int64_t patience = std::chrono::seconds{procedure_.patience} / field_time;
    while (!has_ended_ && !session_.is_at_end() && machine_.fields() - last_news_field_ < patience &&
           printed_.size() < most_printed && pages_ < most_pages_taken) {
        session_.run_field();
        if (has_begun_ && !has_ended_) after_field();
    }
    // The screen shows where it has stuck.
    if (!has_ended_ && procedure_.screen != no_address) {
        take_page();
        has_ended_ = false;
    }
    if (line_start_ < printed_.size()) printed_ += '\n';
    if (has_ended_ && procedure_.peek != no_address) {
        printed_ += fmt::format("&{:04X} holds &{:02X}\n", procedure_.peek,
                                machine_.memory().read_ram(procedure_.peek, 1).front());
    }
    return has_ended_;
}

// BASIC has booted by the time that it first prints. RUN" starts a binary through the same routine.
void Operator::start_binary(Z80State& cpu, Memory& memory) {
    if (has_begun_ || return_address(cpu, memory) < upper_rom_start) return;
    const PlacedBinary binary = place_binary(procedure_.binary, binary_, {});
    memory.write_ram(binary.load, binary.code);
    cpu.set_hl(binary.entry);
    cpu.c = no_rom_selected;
    cpu.pc = mc_start_program;
    begin(memory);
}

void Operator::begin(Memory& memory) {
    for (const std::vector<int>& poke : procedure_.pokes)
        memory.write_ram(poke.front(), Bytes(poke.begin() + 1, poke.end()));
    has_begun_ = true;
}

void Operator::answer(Z80State& cpu, Memory& memory) {
    cpu.a = procedure_.answers[std::min(answers_given_++, procedure_.answers.size() - 1)];
    cpu.f |= 1;  // carry
    cpu.pc = return_address(cpu, memory);
    cpu.sp += 2;
}

void Operator::on_probe(std::uint16_t address, Microseconds /*time*/) {
    if (!has_begun_ || has_ended_) return;
    // An interrupt that is taken at a probe comes back to it, and the character must not count twice.
    if (address == interrupt_entry && return_address(machine_.cpu(), machine_.memory()) == txt_output)
        print_was_interrupted_ = true;
    if (address == txt_output && !std::exchange(print_was_interrupted_, false))
        print(static_cast<char>(machine_.cpu().a));
    // The end may be the menu that the keys start from.
    if (address == procedure_.done_at && has_typed_keys()) has_ended_ = true;
}

bool Operator::has_typed_keys() const {
    return keys_pressed_ == procedure_.keys.size() && (!key_down_ || pages_ > 0);
}

void Operator::print(char character) {
    last_news_field_ = machine_.fields();
    if (character >= ' ' && character <= '~') {
        printed_ += character;
        if (!procedure_.done.empty()) check_for_done(printed_.substr(line_start_));
    }
    const std::size_t length = printed_.size() - line_start_;
    if (length == longest_printed_line || (length > 0 && (character == '\r' || character == '\n'))) {
        printed_ += '\n';
        line_start_ = printed_.size();
    }
}

// A key is down for one reading. Any longer, and the next page might see it too.
std::uint8_t Operator::scan(int line) {
    was_scanned_ = true;
    KeyMatrix matrix;
    if (key_down_ && key_down_->line == line) {
        matrix.press(*key_down_);
        key_down_.reset();
        was_scanned_ = false;
    }
    return matrix.read(line);
}

// A program that keeps reading the keyboard has finished its page.
void Operator::after_field() {
    if (has_typed_keys() && std::ranges::count(procedure_.pictures_at, ++fields_since_keys_) > 0) take_page();
    if (!std::exchange(was_scanned_, false) || key_down_ || ++fields_waited_ < procedure_.settle_fields)
        return;
    fields_waited_ = 0;
    if (keys_pressed_ < procedure_.keys.size()) {
        key_down_ = key_named(procedure_.keys[keys_pressed_++]);
        last_news_field_ = machine_.fields();
    } else if (procedure_.screen != no_address &&
               !std::exchange(is_on_last_page_, procedure_.next_page.empty())) {
        take_page();
        key_down_ = key_named(procedure_.next_page);
    }
}

void Operator::take_page() {
    Memory& memory = machine_.memory();
    const Bytes& rom = session_.input().roms.lower;
    const Bytes font = procedure_.font == no_address
                           ? Bytes(&rom[space_in_rom_font], &rom[space_in_rom_font + font_size])
                           : memory.read_ram(procedure_.font, font_size);
    // The video reads the base RAM, whichever banks the Z80 sees.
    const std::string text =
        screen_text(std::span{memory.state().ram}.subspan(procedure_.screen, block_size), font);
    take_page_(text, machine_.monitor().picture());
    last_news_field_ = machine_.fields();
    if (++pages_ == procedure_.pages) has_ended_ = true;
    std::istringstream lines{text};
    for (std::string line; !procedure_.done.empty() && std::getline(lines, line);) check_for_done(line);
}

void Operator::check_for_done(const std::string& line) {
    if (std::regex_search(line, done_)) has_ended_ = true;
}

}  // namespace tribeam
