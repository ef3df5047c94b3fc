#include "scene/film/records.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <span>

#include "scene/encoding/record_kinds.hpp"

namespace tribeam {
namespace {

constexpr int one = 256;  // in 8.8 fixed point
// A width is a byte, so a span of a whole window would count as none.
constexpr int widest_strip = FillWindow::size - 1;

constexpr int flat_record_us = 59;
constexpr int corner_us = 39;
constexpr int window_us = 70;
constexpr int dither_us_a_row = 4;

struct Line {
    int start = 0;
    int slope = 0;
    int rows = 0;
};

// Goes down the rows with one slope, for as long as some start gives every row its x. `bound` gets the
// nearest slope that could go further.
Line follow(std::span<const int> xs, int slope, int& bound) {
    const auto start_for = [&](int row) { return xs[row] * one - row * slope; };
    int latest = 0;    // the row that needs the highest start
    int earliest = 0;  // and the one that needs the lowest
    int row = 1;
    for (; row < std::ssize(xs); ++row) {
        const bool is_too_shallow = start_for(row) - start_for(earliest) >= one;
        if (is_too_shallow || start_for(latest) - start_for(row) >= one) {
            const int other = is_too_shallow ? earliest : latest;
            const double moved = (xs[row] - xs[other]) * one;
            bound = static_cast<int>(is_too_shallow ? std::ceil((moved - (one - 1)) / (row - other))
                                                    : std::floor((moved + (one - 1)) / (row - other)));
            break;
        }
        if (start_for(row) > start_for(latest)) latest = row;
        if (start_for(row) < start_for(earliest)) earliest = row;
    }
    return {start_for(latest), slope, row};
}

// The line that gives most rows their x, from the first on.
Line longest_line(std::span<const int> xs) {
    const int rows = static_cast<int>(xs.size());
    Line best;
    int least = INT_MIN;
    int most = INT_MAX;
    for (int slope = (xs.back() - xs.front()) * one / std::max(rows - 1, 1);
         least <= most && best.rows < rows;) {
        int bound = slope;
        const Line line = follow(xs, slope, bound);
        if (line.rows > best.rows) best = line;
        (bound > slope ? least : most) = bound;
        slope = bound;
    }
    return best;
}

}  // namespace

void RecordList::add(const Triangle& triangle, const Spans& spans) {
    const auto fold =
        spans.rows.begin() + std::clamp(FillWindow::size - spans.top, 0, spans.bottom() - spans.top);
    add_band(triangle, {spans.top, {spans.rows.begin(), fold}});
    add_band(triangle, {std::max(spans.top, FillWindow::size), {fold, spans.rows.end()}});
}

void RecordList::add_band(const Triangle& triangle, const Spans& spans) {
    Span rest{INT_MAX, 0};
    for (const Span& span : spans.rows) {
        if (!span.is_empty()) rest = {std::min(rest.left, span.left), std::max(rest.end, span.end)};
    }
    while (rest.left < rest.end) {
        const FillWindow& window = window_for(rest, spans.top);
        const int end = std::min({rest.end, window.corner.x + FillWindow::size, rest.left + widest_strip});
        Spans strip = spans;
        for (Span& span : strip.rows) span = span.cut_to(rest.left, end);
        add_strip(triangle, strip.trimmed(), window);
        rest.left = end;
    }
}

// The one in use if it holds them all, or else the one that holds most from the left.
const FillWindow& RecordList::window_for(Span columns, int top) const {
    const auto starts_well = [&](const FillWindow& window) {
        return window.corner.x <= columns.left && (window.corner.y > 0) == (top >= FillWindow::size);
    };
    if (selected_ != nullptr && starts_well(*selected_) &&
        columns.end <= selected_->corner.x + FillWindow::size)
        return *selected_;
    return *std::find_if(filler_.windows().rbegin(), filler_.windows().rend(), starts_well);
}

void RecordList::add_strip(const Triangle& triangle, const Spans& spans, const FillWindow& window) {
    if (spans.rows.empty()) return;
    if (selected_ != &window && filler_.windows().size() > 1)
        records_.add({fill_window, window.column_page}, window_us);
    selected_ = &window;

    std::vector<int> lefts;
    std::vector<int> ends;
    for (const Span& span : spans.rows) {
        lefts.push_back(span.left - window.corner.x);
        ends.push_back(span.end - window.corner.x);
        records_.time += row_us(span) + (triangle.pen == triangle.pen2 ? 0 : dither_us_a_row);
    }
    for (int done = 0; done < std::ssize(lefts);) {
        const Line left = longest_line(std::span{lefts}.subspan(done));
        const Line right = longest_line(std::span{ends}.subspan(done));
        const auto [upper_rows, all_rows] = std::minmax(left.rows, right.rows);
        const RecordShape shape = left.rows == right.rows  ? RecordShape::flat
                                  : left.rows < right.rows ? RecordShape::corner_left
                                                           : RecordShape::corner_right;
        const int y = spans.top + done;
        records_.add({record_kind(RecordForm::short_edges, shape, triangle), y - window.corner.y,
                      triangle.pattern(screen_, y), upper_rows},
                     flat_record_us);
        // The filler steps each edge before it paints.
        for (const Line& line : {left, right}) {
            put_word(records_.bytes, line.start - line.slope);
            put_word(records_.bytes, line.slope);
        }
        done += upper_rows;
        if (shape == RecordShape::flat) continue;

        // The edge turns on the row that it has just painted.
        const std::vector<int>& turning = shape == RecordShape::corner_left ? lefts : ends;
        const Line turned = longest_line(std::span{turning}.subspan(done - 1, all_rows - upper_rows + 1));
        records_.add({turned.start, turned.rows - 1}, corner_us);
        put_word(records_.bytes, turned.slope);
        done += turned.rows - 1;
    }
}

int RecordList::row_us(const Span& span) const {
    constexpr int edges_us = 32;
    constexpr int part_byte_us = 9;
    constexpr int whole_byte_us = 3;
    constexpr int wide_us = 7;
    constexpr int any_width_us = 7;
    constexpr int run_choice_us = 4;
    const int pixels = screen_.pixels_a_byte();
    const int touched = span.is_empty() ? 0 : (span.end + pixels - 1) / pixels - span.left / pixels;
    const int whole = std::max(span.end / pixels - (span.left + pixels - 1) / pixels, 0);
    const int us =
        edges_us + part_byte_us * (touched - whole) + whole_byte_us * whole + (touched > 4 ? wide_us : 0);
    if (screen_.has_quick_rows()) return us;
    return us + any_width_us + (screen_.mode == 2 ? touched : std::min(touched, run_choice_us));
}

}  // namespace tribeam
