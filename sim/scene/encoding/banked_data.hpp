#pragma once

#include <map>

#include "base/files.hpp"
#include "scene/encoding/banks.hpp"
#include "scene/encoding/player_options.hpp"

namespace tribeam {

// Scene data, laid out in banks so that no item straddles two.
class BankedData {
public:
    // A bank ends with these bytes, and then the next one's RAM configuration.
    explicit BankedData(Bytes before_link) : before_link_{std::move(before_link)} {}
    // After bytes that run on from bank to bank with no links.
    BankedData(Bytes before_link, Bytes first)
        : bytes{std::move(first)}, before_link_{std::move(before_link)}, bank_{bytes.size() / bank_bytes} {}

    // Returns where it starts. Nothing follows the last item, so it needs no room for a link.
    std::size_t append(const Bytes& item, SceneSource source, bool is_last = false) {
        if (item.size() + (is_last ? 0 : before_link_.size() + 1) > (bank_ + 1) * bank_bytes - bytes.size()) {
            for (const std::uint8_t byte : before_link_) bytes.push_back(byte);
            bytes.push_back(bank_configuration(bank_ + 1));
            bytes.resize(++bank_ * bank_bytes);
        }
        const std::size_t start = bytes.size();
        mark(start, source);
        bytes.insert(bytes.end(), item.begin(), item.end());
        return start;
    }

    void mark(std::size_t start, SceneSource source) {
        sources[bank_address(start / bank_bytes) + start % bank_bytes] = source;
    }

    Bytes bytes;
    std::map<std::size_t, SceneSource> sources{{0, {}}};

private:
    Bytes before_link_;
    std::size_t bank_ = 0;
};

}  // namespace tribeam
