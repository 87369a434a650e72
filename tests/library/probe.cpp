#include "tests/library/probe.h"

#include <cmath>

#include "base/text.h"
#include "ir/evaluate.h"
#include "tests/support/interpreter.h"

namespace shadekiln::library {
namespace {

std::vector<float> wordsOf(const ir::Uniform& uniform, const Uniforms& given) {
    std::vector<float> words;
    if (const auto found = given.find(uniform.name); found != given.end()) {
        words = found->second;
    } else if (uniform.rows == 4) {
        words = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    } else if (uniform.name.ends_with("_ST") || uniform.name.ends_with("_HDR")) {
        words = {1, 1, 0, 0};
    }
    words.resize(uniform.wordCount());
    return words;
}

Vec4 attributeOf(const Point& point, ir::Attribute attribute) {
    switch (attribute) {
        case ir::Attribute::Position: return point.position;
        case ir::Attribute::Normal: return {0, 0, 1, 1};
        case ir::Attribute::Tangent: return {1, 0, 0, 1};
        case ir::Attribute::Color: return point.color;
        default: return point.uv;
    }
}

test::TextureReader textureReader(const ir::Program& program, const Point& point) {
    return [&](uint32_t binding, std::span<const ir::Value> operands, uint32_t channel) {
        const auto texture = point.textures.find(program.bindings[binding].texture);
        if (texture == point.textures.end()) return 1.0F;
        std::vector<float> numbers;
        for (const ir::Value operand : operands) numbers.push_back(ir::realOf(operand));
        return texture->second(numbers)[static_cast<int>(channel)];
    };
}

Vec4 outputVector(const ir::Function& stage, const test::Outcome& outcome, ir::PortKind kind) {
    Vec4 vector{};
    for (size_t i = 0; i < stage.outputs.size(); ++i) {
        const ir::Port& port = stage.outputs[i];
        if (port.kind == kind && port.slot == 0) {
            vector[port.component] = ir::realOf(outcome.outputs[i]);
        }
    }
    return vector;
}

}  // namespace

Texture flat(Vec4 color) {
    return [color](std::span<const float>) { return color; };
}

Shaded shade(const ir::Program& program, const Point& point) {
    std::vector<std::vector<float>> uniforms;
    uniforms.reserve(program.uniforms.size());
    for (const ir::Uniform& uniform : program.uniforms) {
        uniforms.push_back(wordsOf(uniform, point.uniforms));
    }
    const test::TextureReader textures = textureReader(program, point);

    const auto attribute = [&](const ir::Port& port) {
        return ir::Value::real(
            attributeOf(point, static_cast<ir::Attribute>(port.slot))[port.component]);
    };
    const test::Outcome vertex = test::interpret(program.vertex, attribute, uniforms, textures);

    const auto varying = [&](const ir::Port& port) {
        for (size_t i = 0; i < vertex.outputs.size(); ++i) {
            const ir::Port& output = program.vertex.outputs[i];
            if (port.kind == ir::PortKind::Varying && output.kind == port.kind &&
                output.slot == port.slot) {
                return vertex.outputs[i];
            }
        }
        return ir::Value::zero(port.type);
    };
    const test::Outcome fragment = test::interpret(program.fragment, varying, uniforms, textures);
    return {outputVector(program.vertex, vertex, ir::PortKind::Position),
            outputVector(program.fragment, fragment, ir::PortKind::Color), fragment.discarded};
}

shaderlab::Compiler& sharedCompiler() {
    static shaderlab::Compiler compiler;
    return compiler;
}

std::shared_ptr<const ir::Program> compilePass(const shaderlab::Pass& pass,
                                               std::string_view keywords) {
    shaderlab::Keywords enabled;
    for (const std::string_view word : split(keywords, " ")) enabled.emplace(word);

    Diagnostics diagnostics;
    const shaderlab::Variant variant{shaderlab::selectVariant(*pass.program, enabled),
                                     !enabled.contains("LINEAR")};
    auto program = sharedCompiler().compile(*pass.program, variant, diagnostics);
    EXPECT_EQ(toString(diagnostics), "") << "pass " << pass.name << " with " << keywords;
    return program;
}

testing::AssertionResult isNear(Vec4 actual, Vec4 expected, float tolerance) {
    for (int i = 0; i < 4; ++i) {
        if (std::abs(actual[i] - expected[i]) <= tolerance) continue;
        return testing::AssertionFailure()
               << "component " << i << " is " << actual[i] << ", not " << expected[i];
    }
    return testing::AssertionSuccess();
}

}  // namespace shadekiln::library
