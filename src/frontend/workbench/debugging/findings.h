#pragma once

#include <map>

#include "engine/debug/results.h"
#include "frontend/workbench/document/document.h"
#include "frontend/workbench/wire/packet.h"

namespace shadekiln::workbench {

/// Gives the debugger's findings the forms of web/workbench/src/protocol/debugging.ts.
class Findings {
public:
    explicit Findings(const Document& document) : document_(document) {}

    /// The path that the compiler has for a file of the page's.
    Result<std::string> fileNamed(const std::string& name) const;

    Json of(const debug::PixelHistory& history, glm::ivec2 size);
    Json of(const debug::NanReport& report);
    Json of(const debug::DrawList& list);
    static Json of(const debug::Painting& painting);

    Json listingsOf(const debug::Fragment& fragment, bool hasAllRounds);
    /// The fragment has been traced with a focus.
    Json evaluationsOf(const debug::Fragment& fragment);

private:
    /// Null if the page may not read the file.
    const Json& nameOf(const std::string& file);
    Json formOf(const debug::SourceLine& line);
    Json formOf(const debug::DrawLabel& label);

    const Document& document_;
    std::map<std::string, Json> names_;  ///< By the compiler's paths.
};

}  // namespace shadekiln::workbench
