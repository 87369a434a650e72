#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace shadekiln::workbench {

struct NewFile {
    std::string extension;  ///< With its dot.
    std::string bytes;
};

/// `kind` is a `Template` of the protocol, and any other gives nothing. `name` has no extension.
std::optional<NewFile> fileFromTemplate(std::string_view kind, std::string_view name);

}  // namespace shadekiln::workbench
