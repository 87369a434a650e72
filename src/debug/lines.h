#pragma once

#include <map>
#include <memory>

#include "base/source.h"
#include "debug/results.h"

namespace shadekiln::debug {

/// Finds the lines of locations, and makes each once.
class Lines {
public:
    const std::shared_ptr<const SourceLine>& at(Location location);

private:
    struct Known {
        uint32_t begin = 0;
        std::shared_ptr<const SourceLine> line;
    };

    /// By the offset of their ends.
    std::map<const SourceFile*, std::map<uint32_t, Known>> files_;
};

}  // namespace shadekiln::debug
