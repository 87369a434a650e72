#pragma once

#include <string>
#include <vector>

#include "compiler/shaderlab/shader.h"

namespace shadekiln::workbench {

/// How the inspector shows a property, by its type and attributes.
struct Control {
    enum class Kind : uint8_t { Number, Slider, Toggle, Choice, Color, Vector, Texture };
    struct Option {
        std::string label;
        float value = 0;

        bool operator==(const Option&) const = default;
    };

    const shaderlab::Property* property = nullptr;
    Kind kind = Kind::Number;
    std::string label;
    std::vector<std::string> headers;
    bool isWhole = false;
    bool isHdr = false;
    bool hasTiling = true;
    float power = 1;  ///< A slider is linear in this root of its value.
    std::vector<Option> options;
};

/// In order, without the hidden properties. They point into the shader.
std::vector<Control> controlsOf(const shaderlab::Shader& shader);

}  // namespace shadekiln::workbench
