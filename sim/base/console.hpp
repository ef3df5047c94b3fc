#pragma once

#include <string>

namespace tribeam {

// One line on standard error, whatever a file's name or contents have put into the message.
void complain(const std::string& message);
void warn(const std::string& message);

// What long work is doing, on a terminal only, until the next such line. Empty, it clears the last.
void show_progress(const std::string& message);

// Call it first. If the shell has closed a standard stream, the next file to be opened would take its number,
// and messages would go into that file.
void hold_standard_streams();

// Call it last. Complains and returns false if anything that was printed has been lost.
bool finish_printing();

}  // namespace tribeam
