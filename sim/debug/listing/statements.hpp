#pragma once

#include <map>

#include "debug/listing/listing.hpp"

namespace tribeam {

// The start of one instruction or directive, in lower case. It may be a label and then that.
struct Statement {
    SourcePlace place;
    std::string first;
    std::string second;

    // "db" and "defm" are "defb", and so on.
    [[nodiscard]] bool is(const std::string& word) const;
};

// The label that a line of source starts with. It has a colon, or stands at the very start.
std::string label_of(std::string_view line);

// Whether a line of source makes data, and not instructions.
bool is_data_line(std::string_view line);

// A program's statements in order, with those of each included file in its place. Two assemblers' listings
// lack the source's text, and are matched against this.
class SourceStatements {
public:
    explicit SourceStatements(const Listing& listing) : listing_{listing} {}

    // Its number in the source map. It is read if it is new, with all that it includes. It may be beside the
    // listing or in the current folder. Fails, naming that row, if it is in neither.
    int file(const std::string& name, std::size_t row);

    std::vector<Statement> all;

private:
    std::optional<int> find_and_read(const std::string& name, const std::filesystem::path& includers_folder);
    int read(const std::filesystem::path& path);

    const Listing& listing_;
    std::map<std::filesystem::path, int> numbers_;
    std::map<std::string, int> named_;
};

}  // namespace tribeam
