#pragma once

// What the window says over the picture.

#include "viewer/controls.hpp"

namespace tribeam {

// At the top left of the picture's area, and at the bottom left.
void show_story(Controls& controls);
void show_message(const std::string& text, Size area);

// In the middle of the picture.
void show_help(const Box& picture);
// Returns the key of the answer that was clicked.
std::optional<std::int32_t> show_question(const Question& question, const Box& picture);

}  // namespace tribeam
