#include "compiler/shaderlab/alpha_use.h"

#include "compiler/ir/needs.h"

namespace shadekiln::shaderlab {
namespace {

bool isAlphaOutput(const ir::Function& function, const ir::Instruction& instruction) {
    if (instruction.op != ir::Op::Output) return false;
    const ir::Port& port = function.outputs[instruction.immediate];
    return port.kind == ir::PortKind::Color && port.slot == 0 && port.component == 3;
}

/// Marks the instructions that may change anything but the alpha. Every branch counts as doing so,
/// and a load depends on every store to its local.
ir::Needs findVisible(const ir::Function& function) {
    const auto isRoot = [&](const ir::Instruction& instruction) {
        using enum ir::Op;
        const ir::Op op = instruction.op;
        return op == If || op == EndLoop || op == Discard ||
               (op == Output && !isAlphaOutput(function, instruction));
    };
    ir::Needs visible(function);
    visible.find(isRoot, [](uint32_t /*index*/) {});
    return visible;
}

}  // namespace

AlphaUse alphaUseOf(const ir::Function& fragment) {
    AlphaUse use;
    const ir::Needs visible = findVisible(fragment);
    std::set<uint32_t> visibleUniforms;
    for (uint32_t i = 0; i < fragment.instructions.size(); ++i) {
        const ir::Instruction& instruction = fragment.instructions[i];
        if (instruction.op == ir::Op::Discard) use.discards = true;
        if (instruction.op == ir::Op::Uniform)
            (visible.has(i) ? visibleUniforms : use.alphaOnly).insert(instruction.immediate);
        if (!isAlphaOutput(fragment, instruction)) continue;
        const ir::Value alpha = fragment.operandsOf(instruction).front();
        use.computesAlpha = alpha != ir::Value::real(0) && alpha != ir::Value::real(1);
    }
    for (const uint32_t uniform : visibleUniforms) use.alphaOnly.erase(uniform);
    return use;
}

}  // namespace shadekiln::shaderlab
