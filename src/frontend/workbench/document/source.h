#pragma once

#include <map>

#include "engine/session/sources.h"

namespace shadekiln::workbench {

/// What is drawn, apart from the contents of files.
struct Source {
    /// A property, and the part of its slot or else nothing.
    using Target = std::pair<std::string, std::string>;
    /// Spelled as for `--set`.
    using Values = std::map<Target, std::string>;

    Path input;  ///< May be empty.
    stage::InputOptions loading;
    /// Of a shader or a material on a stage, until a file holds them.
    Values values;
};

}  // namespace shadekiln::workbench
