#pragma once

#include <set>

#include "scene/saved_value.h"
#include "script/editor/tool.h"

namespace shadekiln::script::editor {

/// Whether a name that the user gave means this label or field. Letter case, spaces, underscores
/// and colons do not count, so "Render From Position:" is renderFromPosition.
bool isSameLabel(std::string_view given, std::string_view label);

/// The user's fields and clicks. Each is handed out once, and all that the script asks for is
/// remembered, so that one which is left over can be explained.
class Answers {
public:
    /// `values` has one for each field of the request.
    Answers(const ToolRequest& request, std::span<const scene::SavedValue::Pointer> values);

    struct Field {
        std::string name;
        scene::SavedValue::Pointer value;
        bool isList = false;
    };

    /// Null if there is none for this label. It lasts until the next `take`.
    const Field* offer(std::string_view label);
    /// The same, and it is used up.
    scene::SavedValue::Pointer take(std::string_view label);
    bool wasAskedFor(const std::string& label) const { return labels_.contains(label); }
    size_t fieldsLeft() const { return fields_.size(); }

    /// Whether the next click is on this label, which uses it up.
    bool takeClick(std::string_view label);
    size_t clicksLeft() const { return clicks_.size(); }
    /// Lets one button take the next click. Until then, fields are being filled in.
    void allowClick(bool isAllowed) { isClickAllowed_ = isAllowed; }
    /// Shows a button, and says whether it is pressed.
    bool press(std::string_view label, bool isEnabled);
    const std::set<std::string>& buttons() const { return buttons_; }

    void reportUnusedFields(Diagnostics& diagnostics) const;
    void reportUnusedClick(Diagnostics& diagnostics) const;

private:
    std::vector<Field> fields_;
    std::vector<std::string> clicks_;
    bool isClickAllowed_ = false;
    std::set<std::string> labels_;
    std::set<std::string> buttons_;
    std::set<std::string> disabledButtons_;
};

/// "there are: a, b", or "there are none".
std::string listChoices(const std::set<std::string>& choices);

}  // namespace shadekiln::script::editor
