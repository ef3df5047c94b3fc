#pragma once

#include <string>
#include <string_view>

namespace tribeam {

// The Typist's script for text in UTF-8, as it is copied from an editor or a web page. Throws InputError.
std::string script_for_text(std::string_view text);

}  // namespace tribeam
