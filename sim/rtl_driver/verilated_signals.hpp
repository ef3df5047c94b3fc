#pragma once

#include <verilated.h>
#include <verilated_syms.h>

#include <vector>

#include "rtl_driver/rtl_signal.hpp"

namespace tribeam {

inline VerilatedContext* single_threaded(VerilatedContext& context) {
    context.threads(1);
    return &context;
}

// The public variables below a scope, with paths from there. An array's elements are "name[0]" and so on.
inline std::vector<RtlSignal> signals_in(VerilatedContext& context, const std::string& scope) {
    std::vector<RtlSignal> signals;
    for (const auto& [scope_name, variables] : *context.scopeNameMap()) {
        const std::string_view place{scope_name};
        if (!place.starts_with(scope) || variables->varsp() == nullptr) continue;
        for (const auto& [name, variable] : *variables->varsp()) {
            const int bytes = static_cast<int>(variable.entSize());
            if (variable.isParam() || variable.udims() > 1 || bytes > 8) continue;
            const std::string path = std::string{place.substr(scope.size())} + "." + name;
            const int bits = variable.dims() > variable.udims() ? variable.elements(0) : 1;
            auto* const data = static_cast<char*>(variable.datap());
            if (variable.udims() == 0) signals.push_back({path, bits, bytes, data});
            for (int i = 0; variable.udims() == 1 && i < variable.elements(1); ++i) {
                signals.push_back({path + "[" + std::to_string(i) + "]", bits, bytes, data + i * bytes});
            }
        }
    }
    return signals;
}

}  // namespace tribeam
