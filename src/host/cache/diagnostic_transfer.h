#pragma once

#include "base/diagnostics.h"
#include "host/cache/archive.h"

namespace shadekiln::cache {

inline void transfer(Archive& archive, Diagnostic& diagnostic) {
    auto& [severity, code, message, file, line, column, lineText, origin, fix] = diagnostic;
    auto hasFix = static_cast<uint8_t>(fix.has_value());
    archive(severity, code, message, file, line, column, lineText, origin, hasFix);
    if (hasFix == 0) return;
    auto& [fixLine, fixColumn, length, text] = fix ? *fix : fix.emplace();
    archive(fixLine, fixColumn, length, text);
}

}  // namespace shadekiln::cache
