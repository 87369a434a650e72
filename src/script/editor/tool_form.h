#pragma once

#include "script/player/field_forms.h"

namespace shadekiln::script::editor {

struct ToolControl {
    enum class Kind : uint8_t { Label, Button, Field };

    Kind kind = Kind::Label;
    std::string label;  ///< What a field or a click of the request would call it.
    bool isEnabled = true;
    FieldForm field{};
};

/// What a tool shows once its fields have been filled in.
struct ToolForm {
    /// A window that shows more loses the rest.
    static constexpr size_t kMostControls = 500;

    std::vector<std::string> menuItems;
    /// Of its newest window, from the top.
    std::vector<ToolControl> controls;

    void add(ToolControl control);
    /// The field that was added last, or null if something else was.
    FieldForm* lastField();
};

/// As Unity's inspector writes the name of a field: `cubeSize` is "Cube Size".
std::string labelOfField(std::string_view name);

}  // namespace shadekiln::script::editor
