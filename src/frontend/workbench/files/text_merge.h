#pragma once

#include <string>
#include <string_view>

namespace shadekiln::workbench {

struct MergedText {
    std::string text;
    /// False if both have changed one word. The text then has it as `mine` does.
    bool hasBoth = true;
};

/// `base` with the changes of both. It need not be valid in any language.
MergedText mergeTexts(std::string_view base, std::string_view mine, std::string_view theirs);

}  // namespace shadekiln::workbench
