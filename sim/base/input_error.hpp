#pragma once

#include <functional>
#include <stdexcept>
#include <string>

namespace tribeam {

// Something the user can mend. The message is one line, "place: cause", and the program exits with 2.
class InputError : public std::runtime_error {
public:
    InputError(const std::string& place, const std::string& cause)
        : std::runtime_error{place + ": " + cause} {}
};

// Takes one line about something odd that does not stop the work.
using Warn = std::function<void(const std::string&)>;

}  // namespace tribeam
