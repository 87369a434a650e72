#pragma once

#include <vector>

#include "base/diagnostics.h"
#include "import/yaml/yaml_path.h"

namespace shadekiln::workbench {

/// Finds the values of a scene file that a shader or a script no longer takes, since its code has
/// changed. They should not stop the picture while the user is typing.
class StrayValues {
public:
    StrayValues(std::string file, std::string text);

    /// The value that a message complains of, if it is such a one.
    std::optional<import::YamlPath> blamedBy(const Diagnostic& message) const;

private:
    SourceFile source_;
};

/// What the user is told in place of the error.
Diagnostic asStrayWarning(Diagnostic error);

}  // namespace shadekiln::workbench
