#include "script/editor/tool_form.h"

#include "base/text.h"

namespace shadekiln::script::editor {

void ToolForm::add(ToolControl control) {
    using enum ToolControl::Kind;
    if (control.kind == Label && control.label.empty()) return;
    // A field without a label of its own is known by the text above it.
    if (control.kind == Field && !controls.empty() && controls.back().kind == Label &&
        controls.back().label == control.label)
        controls.pop_back();
    if (controls.size() < kMostControls) controls.push_back(std::move(control));
}

FieldForm* ToolForm::lastField() {
    const bool isField = !controls.empty() && controls.back().kind == ToolControl::Kind::Field;
    return isField && controls.size() < kMostControls ? &controls.back().field : nullptr;
}

std::string labelOfField(std::string_view name) {
    const auto isWithin = [](char c, char first, char last) { return c >= first && c <= last; };
    std::string label;
    for (const char character : name) {
        if (!label.empty() && isWithin(label.back(), 'a', 'z') && isWithin(character, 'A', 'Z'))
            label += ' ';
        if (!label.empty() || character != '_') label += character;
    }
    return label.empty() ? label : toUpper(label.substr(0, 1)) + label.substr(1);
}

}  // namespace shadekiln::script::editor
