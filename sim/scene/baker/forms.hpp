#pragma once

// The ways to make each frame of a loop, and the choice between them. Any player that bakes uses these.

#include <functional>
#include <optional>

#include "scene/baker/run_tokens.hpp"
#include "scene/shapes/screen.hpp"

namespace tribeam {

inline constexpr int field_us = 19'968;

// One way to make a frame.
struct Form {
    std::vector<Piece> pieces{};
    int fields = 0;

    [[nodiscard]] int bytes() const;
};

// For each frame, from the smallest form to the quickest.
using FrameForms = std::vector<std::vector<Form>>;

// What the baker must know of a player and its loop. Frame i is made from the page of frame i - buffers.
struct Recipe {
    int frames = 0;
    int buffers = 2;
    std::function<ScenePage(int frame)> page{};
    std::function<std::vector<Piece>(int frame)> as_triangles{};

    std::uint8_t code_command = 0;
    std::uint8_t runs_command = 0;
    std::optional<std::uint16_t> stack{};  // of a player that leaves interrupts on
    int free_us = field_us;                // of each field
};

// Leaves out forms that take `room` or more, other than the smallest. It chooses the tokens too.
FrameForms forms_of(const Recipe& recipe, RunTokens& tokens, std::size_t room);

// Takes the steps that save most fields for their bytes, for as long as they fit.
std::vector<const Form*> quickest_within(const FrameForms& frames, std::int64_t room);

// Spends the room on whichever frame is the slowest, down to a number of fields that is quick enough.
std::vector<const Form*> evenest_within(const FrameForms& frames, std::int64_t room, int quick_enough);

}  // namespace tribeam
