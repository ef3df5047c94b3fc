#include "session/disc_program.hpp"

#include <algorithm>
#include <cctype>
#include <functional>

#include "media/disc/amsdos.hpp"

namespace tribeam {
namespace {

using Files = std::vector<DiscFile>;

std::string stem_of(const DiscFile& file) {
    return file.name.substr(0, file.name.find('.'));
}

// The order in which AMSDOS tries them, for a name that has none.
constexpr std::array<std::string_view, 3> default_extensions{"", ".BAS", ".BIN"};

std::size_t extension_rank(const DiscFile& file) {
    const std::string extension = file.name.substr(stem_of(file).size());
    return std::ranges::find(default_extensions, extension) - default_extensions.begin();
}

// Pictures in a catalogue are made of names that AMSDOS would refuse.
bool can_be_typed(const std::string& name) {
    const auto is_allowed = [](unsigned char c) {
        return std::isupper(c) != 0 || std::isdigit(c) != 0 ||
               std::string_view{"!#$&'+-@^."}.find(c) != std::string_view::npos;
    };
    return !name.empty() && name.front() != '.' && std::ranges::all_of(name, is_allowed);
}

bool is_basic_program(const DiscFile& file) {
    if (const std::optional<AmsdosHeader> header = amsdos_header(file.contents)) return header->is_basic();
    // A listing in ASCII starts with a line number.
    const auto first = std::ranges::find_if_not(file.contents, [](int c) { return std::isspace(c) != 0; });
    return extension_rank(file) < 2 && first != file.contents.end() && std::isdigit(*first) != 0;
}

// A binary with no entry is data: RUN would reset the machine.
bool can_be_run(const DiscFile& file) {
    if (file.user != 0 || !can_be_typed(file.name)) return false;
    const std::optional<AmsdosHeader> header = amsdos_header(file.contents);
    return is_basic_program(file) || (header && header->entry != 0);
}

// Without spaces and punctuation, and in capitals.
std::string letters_of(std::string_view text) {
    std::string letters;
    for (const unsigned char c : text) {
        if (std::isalnum(c) != 0) letters += static_cast<char>(std::toupper(c));
    }
    return letters;
}

// "Barbarian (UK) (1987).dsk" names BARBARIA, and "ghosts.dsk" GHOSTS but not G.
bool is_named_by(const std::string& title, const DiscFile& file) {
    constexpr std::size_t fewest_letters = 3;
    const std::string stem = letters_of(stem_of(file));
    const std::string name = letters_of(title.substr(0, title.find_first_of("([.")));
    return !stem.empty() && (name == stem || (stem.size() >= fewest_letters && name.starts_with(stem)));
}

// If they all have one stem, RUN with that stem finds one of them.
std::optional<DiscFile> sole_program(const Files& files) {
    const auto differs = [&](const DiscFile& file) { return stem_of(file) != stem_of(files.front()); };
    if (files.empty() || std::ranges::any_of(files, differs)) return std::nullopt;
    return std::ranges::min(files, {}, extension_rank);
}

std::optional<DiscFile> likeliest(const Files& programs, const std::string& title) {
    using Clue = std::function<bool(const DiscFile&)>;
    const std::initializer_list<Clue> clues{
        [](const DiscFile& file) { return stem_of(file) == "DISC"; },
        [](const DiscFile& file) { return stem_of(file) == "DISK"; }, [](const DiscFile&) { return true; },
        [](const DiscFile& file) { return !file.is_hidden; },
        [&](const DiscFile& file) { return !file.is_hidden && is_named_by(title, file); },
        // One BASIC program among binaries is their loader.
        [](const DiscFile& file) { return !file.is_hidden && is_basic_program(file); }};
    for (const Clue& clue : clues) {
        Files matches;
        std::ranges::copy_if(programs, std::back_inserter(matches), clue);
        if (std::optional<DiscFile> program = sole_program(matches)) return program;
    }
    return std::nullopt;
}

}  // namespace

std::string DiscProgram::command() const {
    if (!file) return is_cpm ? "|CPM" : "CAT";
    return "RUN\"" + file->name;
}

bool DiscProgram::is_binary() const {
    return file && !is_basic_program(*file);
}

DiscProgram program_on(const Disc& disc, const std::string& title) {
    // The archives' mark for a disc that starts with |CPM.
    if (is_system_disc(disc) && title.find("(CPM)") != std::string::npos) return {.is_cpm = true};

    // A protected disc's directory is often no directory at all, which is no cause for a warning.
    Files programs = files_on(title, disc, [](const std::string&) {});
    std::erase_if(programs, std::not_fn(can_be_run));
    // Our own discs have their program first.
    if (disc.creator == exported_disc_creator && !programs.empty()) return {.file = programs.front()};
    if (std::optional<DiscFile> file = likeliest(programs, title)) return {.file = std::move(file)};
    if (is_system_disc(disc)) return {.is_cpm = true};

    DiscProgram undecided;
    std::ranges::transform(programs, std::back_inserter(undecided.choices), &DiscFile::name);
    std::ranges::sort(undecided.choices);
    return undecided;
}

}  // namespace tribeam
