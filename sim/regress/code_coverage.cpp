#include "regress/code_coverage.hpp"

#include <fmt/core.h>

#include <fstream>
#include <sstream>

namespace tribeam {

// A point is a line: C '<1>key<2>value<1>key<2>value...' count
Coverage read_code_coverage(const std::filesystem::path& folder) {
    Coverage coverage;
    for (const std::filesystem::path& path : std::filesystem::directory_iterator{folder}) {
        std::ifstream file{path};
        for (std::string line; std::getline(file, line);) {
            if (!line.starts_with("C '")) continue;
            std::map<std::string, std::string> fields;
            std::istringstream pairs{line.substr(4, line.rfind('\'') - 4)};
            for (std::string key; std::getline(pairs, key, '\2');) std::getline(pairs, fields[key], '\1');
            Points& points = fields["page"].starts_with("v_toggle") ? coverage.toggles : coverage.lines;
            const std::string name = std::filesystem::path{fields["f"]}.filename();
            points[fmt::format("{}:{:0>3}:{} {}", name, fields["l"], fields["n"], fields["o"])] |=
                !line.ends_with("' 0");
        }
    }
    return coverage;
}

}  // namespace tribeam
