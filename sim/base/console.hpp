#pragma once

#include <string>

namespace tribeam {

// One line on standard error, whatever a file's name or contents have put into the message.
void complain(const std::string& message);
void warn(const std::string& message);

// What long work is doing, on a terminal only, until the next such line. Empty, it clears the last.
void show_progress(const std::string& message);

}  // namespace tribeam
