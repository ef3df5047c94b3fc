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

    // Nothing follows the last item, so it needs no room for a link.
    void append(const Bytes& item, SceneSource source, bool is_last = false) {
        if (item.size() + (is_last ? 0 : before_link_.size() + 1) > (bank_ + 1) * bank_bytes - bytes.size()) {
            for (const std::uint8_t byte : before_link_) bytes.push_back(byte);
            bytes.push_back(bank_configuration(bank_ + 1));
            bytes.resize(++bank_ * bank_bytes);
        }
        sources[bank_address(bank_) + bytes.size() % bank_bytes] = source;
        bytes.insert(bytes.end(), item.begin(), item.end());
    }

    Bytes bytes;
    std::map<std::size_t, SceneSource> sources{{0, {}}};

private:
    Bytes before_link_;
    std::size_t bank_ = 0;
};

}  // namespace tribeam
