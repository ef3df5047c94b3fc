#include "media/media_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "base/letter_case.hpp"
#include "base/text.hpp"
#include "media/disc/amsdos.hpp"
#include "media/disc/disc_image.hpp"
#include "media/snapshot.hpp"
#include "media/tape/tape_file.hpp"
#include "media/zip_file.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

std::optional<Medium> medium_named(const fs::path& path) {
    using enum Medium;
    // Formats that we lack are here too, so that their readers can refuse them by name.
    static const std::map<std::string, Medium> media{{".dsk", disc},   {".edsk", disc}, {".ipf", disc},
                                                     {".hfe", disc},   {".cdt", tape},  {".tzx", tape},
                                                     {".csw", tape},   {".wav", tape},  {".sna", snapshot},
                                                     {".scr", screen}, {".bin", binary}};
    const auto found = media.find(lower_case_extension(path));
    return found == media.end() ? std::nullopt : std::optional{found->second};
}

// Files from a CPC's disc have any extension or none, so the first bytes count for more.
std::optional<Medium> medium_of(const fs::path& path, ByteView start) {
    const std::optional<Medium> named = medium_named(path);
    if (named == Medium::screen) return named;
    if (is_disc(start)) return Medium::disc;
    if (starts_with(start, snapshot_signature)) return Medium::snapshot;
    if (named != Medium::binary && is_tape(start)) return Medium::tape;
    if (!named && amsdos_header(start)) return Medium::binary;
    return named;
}

std::size_t limit_for(std::optional<Medium> medium) {
    if (medium == Medium::tape) return tape_file_limit;
    // It may hold a tape, two discs and the RAM.
    if (medium == Medium::snapshot) return tape_file_limit + 3 * largest_program_file;
    return largest_program_file;
}

// The path itself, or the start of it.
std::optional<fs::path> zip_file_in(const fs::path& path) {
    for (fs::path start = path; start.has_filename(); start = start.parent_path()) {
        std::error_code ignored;
        if (lower_case_extension(start) == ".zip" && fs::is_regular_file(start, ignored)) return start;
    }
    return std::nullopt;
}

// "Side A" comes before "side B", and "Disc 9" before "Disc 10".
bool comes_before(const std::string& first, const std::string& second) {
    return strverscmp(in_lower_case(first).c_str(), in_lower_case(second).c_str()) < 0;
}

std::vector<std::string> members_that_are(Medium medium, const ZipFile& archive) {
    std::vector<std::string> members = archive.members();
    std::erase_if(members, [&](const fs::path& member) {
        // macOS packs a file of attributes under each name.
        return medium_named(member) != medium || member.filename().string().starts_with("._");
    });
    // By stem, so that "Game" comes before "Game (cheat)".
    std::ranges::sort(members, comes_before,
                      [](fs::path member) { return member.replace_extension().string(); });
    // An image that we can read goes before one that we cannot.
    std::stable_partition(members.begin(), members.end(), [](const fs::path& member) {
        return lower_case_extension(member) != ".ipf" && lower_case_extension(member) != ".hfe";
    });
    return members;
}

std::string first_member(const fs::path& path, const ZipFile& archive, std::optional<Medium> wanted) {
    for (const Medium medium : {Medium::disc, Medium::tape, Medium::snapshot}) {
        if (wanted.value_or(medium) != medium) continue;
        const std::vector<std::string> members = members_that_are(medium, archive);
        if (!members.empty()) return members.front();
    }
    const char* what = !wanted ? "disc, tape or snapshot" : wanted == Medium::disc ? "disc" : "tape";
    const std::vector<std::string> all = archive.members();
    constexpr std::size_t longest_list = 80;
    const std::string list = printable(fmt::to_string(fmt::join(all, ", ")), longest_list);
    throw InputError{path.string(),
                     fmt::format("the zip file holds no {}{}", what, all.empty() ? "" : ", only " + list)};
}

MediaFile read_from_zip(const fs::path& zip_path, const fs::path& path, std::optional<Medium> wanted) {
    const ZipFile archive{zip_path};
    const std::string member = path == zip_path ? first_member(path, archive, wanted)
                                                : path.string().substr(zip_path.string().size() + 1);
    // Not operator/, since a member's name may start with a slash.
    const auto path_of = [&](const std::string& name) { return fs::path{zip_path.string() + "/" + name}; };
    Bytes bytes = archive.read(member, limit_for(medium_named(member)));
    const Medium medium = medium_of(member, bytes).value_or(Medium::binary);
    MediaFile file{path_of(member), medium, std::move(bytes), zip_path};
    if (const auto members = members_that_are(medium, archive); members.size() > 1) {
        file.set.medium = medium;
        file.set.chosen = std::ranges::find(members, member) - members.begin();
        std::ranges::transform(members, std::back_inserter(file.set.members), path_of);
    }
    return file;
}

}  // namespace

bool is_media_file(const fs::path& path) {
    return medium_of(path, peek_file(path, AmsdosHeader::size)) || lower_case_extension(path) == ".zip" ||
           zip_file_in(path);
}

MediaFile read_media_file(const fs::path& path, std::optional<Medium> wanted) {
    if (const std::optional<fs::path> zip_path = zip_file_in(path))
        return read_from_zip(*zip_path, path, wanted);
    // Only what a signature vouches for gets the larger limits. A pipe cannot be looked into first.
    const Bytes start = peek_file(path, AmsdosHeader::size);
    Bytes bytes = read_file(path, limit_for(start.empty() ? wanted : medium_of({}, start)));
    const Medium medium = medium_of(path, bytes).value_or(Medium::binary);
    return {path, medium, std::move(bytes)};
}

}  // namespace tribeam
