#include "frontend/workbench/forms/controls.h"

#include <algorithm>

#include "base/text.h"
#include "scene/inspector.h"

namespace shadekiln::workbench {
namespace {

using shaderlab::PropertyKind;

/// The enumerations that `[Enum(Name)]` usually names. Their values count from 0.
constexpr auto kEnumerations = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"CullMode", "Off Front Back"},
    {"CompareFunction", "Disabled Never Less Equal LessEqual Greater NotEqual GreaterEqual Always"},
    {"BlendMode",
     "Zero One DstColor SrcColor OneMinusDstColor SrcAlpha OneMinusSrcColor DstAlpha "
     "OneMinusDstAlpha SrcAlphaSaturate OneMinusSrcAlpha"},
    {"BlendOp", "Add Subtract ReverseSubtract Min Max"},
    {"StencilOp",
     "Keep Zero Replace IncrementSaturate DecrementSaturate Invert IncrementWrap DecrementWrap"},
    {"ColorWriteMask", "None A B BA G GA GB GBA R RA RB RBA RG RGA RGB All"},
});

template <typename Labels>
std::vector<Control::Option> countedOptions(const Labels& labels) {
    std::vector<Control::Option> options;
    options.reserve(labels.size());
    for (const auto& label : labels)
        options.push_back({std::string(label), static_cast<float>(options.size())});
    return options;
}

float numberOr(std::span<const std::string> arguments, float fallback) {
    if (arguments.empty()) return fallback;
    return static_cast<float>(parseNumber(arguments.front()).value_or(fallback));
}

std::vector<Control::Option> enumOptions(std::span<const std::string> arguments) {
    if (arguments.size() == 1) {
        const std::string name = arguments[0].substr(arguments[0].rfind('.') + 1);
        for (const auto& [known, labels] : kEnumerations) {
            if (known == name) return countedOptions(split(labels, " "));
        }
    }
    std::vector<Control::Option> options;
    for (size_t i = 0; i + 1 < arguments.size(); i += 2)
        options.push_back({arguments[i], numberOr(arguments.subspan(i + 1), 0)});
    return options;
}

Control::Kind plainKind(const shaderlab::Property& property) {
    if (property.isTexture()) return Control::Kind::Texture;
    if (property.kind == PropertyKind::Color) return Control::Kind::Color;
    if (property.kind == PropertyKind::Vector) return Control::Kind::Vector;
    const bool hasRange =
        property.kind == PropertyKind::Range && property.range.x != property.range.y;
    return hasRange ? Control::Kind::Slider : Control::Kind::Number;
}

void applyAttribute(Control& control, const shaderlab::PropertyAttribute& attribute) {
    const std::string name = scene::drawerName(attribute);
    const std::vector<std::string>& arguments = attribute.arguments;
    if (name == "header") control.headers.push_back(join(arguments, ", "));
    if (name == "hdr") control.isHdr = true;
    if (name == "noscaleoffset") control.hasTiling = false;
    if (name == "intrange") control.isWhole = true;
    if (name == "powerslider") control.power = std::max(numberOr(arguments, 1), 0.01f);
    if (control.kind != Control::Kind::Number && control.kind != Control::Kind::Slider) return;
    if (name == "toggle" || name == "toggleoff" || name == "toggleui")
        control.kind = Control::Kind::Toggle;
    if (name == "keywordenum") control.options = countedOptions(arguments);
    if (name == "enum") control.options = enumOptions(arguments);
}

}  // namespace

std::vector<Control> controlsOf(const shaderlab::Shader& shader) {
    std::vector<Control> controls;
    for (const shaderlab::Property& property : shader.properties) {
        Control control{.property = &property,
                        .kind = plainKind(property),
                        .label = property.label.empty() ? property.name : property.label,
                        .isWhole = property.kind == PropertyKind::Integer};
        for (const auto& attribute : property.attributes) applyAttribute(control, attribute);
        // The Standard shaders hide this one from all inspectors but their own.
        if (control.options.empty() && scene::optionCount(shader, property)) {
            control.label = "Rendering Mode";
            control.options = countedOptions(split("Opaque Cutout Fade Transparent", " "));
        } else if (property.attribute("HideInInspector")) {
            continue;
        }
        if (!control.options.empty()) control.kind = Control::Kind::Choice;
        controls.push_back(std::move(control));
    }
    return controls;
}

}  // namespace shadekiln::workbench
