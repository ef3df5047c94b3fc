#include "scene/polygons/polygon_frames.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <numeric>

#include "base/stop_signal.hpp"
#include "scene/polygons/chain_bytes.hpp"

namespace tribeam {
namespace {

// So low that nothing is worth a wrong pixel. Between the two, a byte is worth 25 us.
constexpr Prices exact_prices{.byte = 0.0025, .us = 0.0001};

constexpr double price_of_a_us = 0.009;
constexpr double lowest_byte_price = 0.4;
constexpr double highest_byte_price = 12;
// Twice the price gives about a fifth fewer bytes.
constexpr double elasticity = 0.33;
// A frame that comes out worse is done again at lower prices.
constexpr double least_share_right = 0.96;

// Each page's frames depend only on that page's, so the pages are worked out side by side.
void for_each_page(const PolygonSource& source, const std::function<void(int page)>& work) {
    std::vector<std::future<void>> pages;
    pages.reserve(source.buffers);
    for (int page = 0; page < source.buffers; ++page)
        pages.push_back(std::async(std::launch::async, work, page));
    for (std::future<void>& page : pages) page.get();
}

PolygonFrame frame_of(const PaintMap& map, const WantedPicture& wanted, const Prices& prices,
                      ChainFitter& fitter, PenGrid& page) {
    stop_if_asked();
    PolygonFrame frame{chain_lists(fitter.fit(map, wanted, prices, page), page.screen())};
    frame.share_right = page.share_like(wanted.pens());
    return frame;
}

// A measure of how many bytes a picture will take: its edges, counted in rows.
double edge_rows_in(const PaintMap& map) {
    return 1 +
           std::inner_product(map.begin() + 1, map.end(), map.begin(), 0, std::plus{}, std::not_equal_to{});
}

// One price for a whole film would give it the fewest wrong pixels. This looks for that price as it goes,
// from what the frames so far have taken and the edges that are still to come.
class BytePricer {
public:
    BytePricer(double room, double edge_rows)
        : room_{room},
          overdraft_{room / 8},
          edge_rows_{edge_rows},
          seen_rows_{edge_rows * first_guess_weight},
          seen_bytes_{seen_rows_ * usual_bytes_an_edge_row} {}

    [[nodiscard]] double price() const {
        const double at_price_1 = edge_rows_ * seen_bytes_ / seen_rows_;
        return std::clamp(std::pow(at_price_1 / std::max(room_, 1.0), 1 / elasticity), lowest_byte_price,
                          highest_byte_price);
    }

    [[nodiscard]] bool is_overdrawn() const { return room_ < -overdraft_; }

    void spend(double bytes, double edge_rows, double price) {
        room_ -= bytes;
        edge_rows_ -= edge_rows;
        seen_rows_ += edge_rows;
        seen_bytes_ += bytes * std::pow(price, elasticity);
    }

private:
    static constexpr double usual_bytes_an_edge_row = 0.22;
    static constexpr double first_guess_weight = 0.15;

    double room_;
    double overdraft_;
    double edge_rows_;
    double seen_rows_;
    double seen_bytes_;  // as they would have been at a price of 1
};

}  // namespace

std::size_t PolygonFrame::bytes() const {
    std::size_t sum = 0;
    for (const Piece& list : lists) sum += 1 + list.bytes.size();
    return sum;
}

std::optional<PolygonFrames> exact_polygon_frames(const PolygonSource& source, std::size_t room) {
    PolygonFrames frames(source.frames);
    std::atomic<std::size_t> bytes = 0;
    for_each_page(source, [&](int first) {
        ChainFitter fitter;
        PenGrid page{source.screen};
        WantedPicture wanted{source.screen};
        for (int i = first; i < source.frames && bytes <= room; i += source.buffers) {
            const PaintMap map = source.map(i);
            wanted.become(map);
            frames[i] = frame_of(map, wanted, exact_prices, fitter, page);
            bytes += frames[i].bytes();
        }
    });
    return bytes <= room ? std::optional{std::move(frames)} : std::nullopt;
}

PolygonFrames near_polygon_frames(const PolygonSource& source, std::size_t room) {
    std::vector<double> edge_rows(source.frames);
    for_each_page(source, [&](int first) {
        for (int i = first; i < source.frames; i += source.buffers)
            edge_rows[i] = edge_rows_in(source.map(i));
    });
    const double all_edge_rows = std::accumulate(edge_rows.begin(), edge_rows.end(), 0.0);

    PolygonFrames frames(source.frames);
    std::vector<int> ends(source.buffers, source.frames);
    for_each_page(source, [&](int first) {
        double own_rows = 0;
        for (int i = first; i < source.frames; i += source.buffers) own_rows += edge_rows[i];
        BytePricer pricer{static_cast<double>(room) * own_rows / all_edge_rows, own_rows};
        ChainFitter fitter;
        PenGrid page{source.screen};
        WantedPicture wanted{source.screen};
        for (int i = first; i < ends[first]; i += source.buffers) {
            const PaintMap map = source.map(i);
            wanted.become(map);
            const PenGrid before = page;
            const double price = pricer.price();
            for (Prices prices{price, price_of_a_us};; prices = {prices.byte / 2, prices.us / 2}) {
                frames[i] = frame_of(map, wanted, prices, fitter, page);
                if (frames[i].share_right >= least_share_right || prices.byte < exact_prices.byte) break;
                page = before;
            }
            pricer.spend(static_cast<double>(frames[i].bytes()), edge_rows[i], price);
            if (pricer.is_overdrawn()) ends[first] = i;
        }
    });
    frames.resize(std::ranges::min(ends));
    return frames;
}

}  // namespace tribeam
