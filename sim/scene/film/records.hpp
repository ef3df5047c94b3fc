#pragma once

#include "scene/baker/piece.hpp"
#include "scene/encoding/spans.hpp"
#include "scene/film/filler.hpp"

namespace tribeam {

// Writes one list of records in the short form. That is the quickest, and the only one that a film's filler
// has.
//
// That form is a shape between two straight edges in 8.8 fixed point, of which one may turn once. A triangle
// usually takes one. It takes more where an edge is too long to be exact, or is cut by the screen or a
// window.
class RecordList {
public:
    RecordList(const Screen& screen, const Filler& filler) : screen_{screen}, filler_{filler} {}

    void add(const Triangle& triangle, const Spans& spans);

    // Without FILL_END. The time is what the headers of fill.s and fill_spans.inc charge.
    [[nodiscard]] const Piece& records() const { return records_; }

private:
    void add_band(const Triangle& triangle, const Spans& spans);
    void add_strip(const Triangle& triangle, const Spans& spans, const FillWindow& window);
    [[nodiscard]] const FillWindow& window_for(Span columns, int top) const;
    [[nodiscard]] int row_us(const Span& span) const;

    const Screen& screen_;
    const Filler& filler_;
    const FillWindow* selected_ = nullptr;
    Piece records_;
};

}  // namespace tribeam
