#pragma once

#include <memory>
#include <optional>

#include "base/files.hpp"
#include "chips/picture.hpp"
#include "chips/time.hpp"

struct GifFileType;

namespace tribeam {

// A looping GIF of the monitor's pictures, 768x544.
class GifRecorder {
public:
    GifRecorder();
    GifRecorder(const GifRecorder&) = delete;
    GifRecorder& operator=(const GifRecorder&) = delete;

    void add(Picture picture, Microseconds duration);
    // After at least one picture.
    Bytes finish();

private:
    struct Close {
        void operator()(GifFileType* gif) const;
    };

    void write_pending();

    Bytes file_;
    std::unique_ptr<GifFileType, Close> gif_;
    std::optional<Picture> written_;
    std::optional<Picture> pending_;
    Microseconds pending_start_{};
    Microseconds end_{};
};

}  // namespace tribeam
