#include "compiler/shaderlab/sampler_rules.h"

#include <algorithm>
#include <set>
#include <span>

#include "base/text.h"
#include "compiler/ir/op_info.h"
#include "compiler/ir/optimize.h"
#include "compiler/ir/passes/regions.h"
#include "compiler/ir/passes/trip_count.h"
#include "compiler/shaderlab/inline_sampler.h"

namespace shadekiln::shaderlab {
namespace {

constexpr size_t kMostSamplers = 16;
constexpr uint32_t kMostUnrolledRounds = 256;
constexpr std::string_view kSamplerWord = "sampler";

struct UsedResources {
    std::set<uint32_t> bindings;
    std::set<std::string_view> samplers;  ///< A texture's name stands for its own sampler.
    std::set<std::string> textures;       ///< In lower case.
};

UsedResources resourcesOf(const ir::Program& code, ir::ShaderStage stage) {
    UsedResources used;
    for (const ir::Instruction& instruction : code.function(stage).instructions) {
        if (info(instruction.op).kind != ir::OpKind::Texture) continue;
        const ir::Binding& binding = code.bindings[instruction.immediate];
        if (used.bindings.insert(instruction.immediate).second)
            used.textures.insert(toLower(binding.texture));
        if (instruction.op != ir::Op::Fetch && instruction.op != ir::Op::TextureSize)
            used.samplers.insert(binding.sampler.empty() ? binding.texture : binding.sampler);
    }
    return used;
}

/// Unity gives `sampler_X` and `samplerX` the settings of the texture `_X` or `X`.
bool canBind(std::string_view sampler, const UsedResources& used) {
    const std::string name = toLower(sampler);
    if (name.starts_with(kSamplerWord)) {
        const std::string owner = name.substr(kSamplerWord.size());
        if (used.textures.contains(owner) ||
            (owner.starts_with('_') && used.textures.contains(owner.substr(1))))
            return true;
    }
    return parseInlineSampler(name).has_value();
}

Diagnostics faultsOf(const LoweredStage& stage, const ir::Program& code) {
    const UsedResources used = resourcesOf(code, stage.entry.stage);
    const PlatformInfo& platform = infoOf(stage.program.target.platform);
    Diagnostics faults;
    if (used.samplers.size() > kMostSamplers) {
        faults.report(
            Severity::Rejection, stage.entry.location, "too-many-samplers",
            "the maximum sampler register index of {} is exceeded; this stage uses {}, so "
            "let textures share a SamplerState",
            kMostSamplers, used.samplers.size());
    } else if (used.bindings.size() > platform.textures) {
        faults.warning(stage.entry.location, "too-many-samplers",
                       "some {} devices give a stage only {} textures; this one uses {}, so pack "
                       "some together or put them behind keywords",
                       platform.title, platform.textures, used.bindings.size());
    }
    for (const auto& [sampler, where] : stage.summary.samplers) {
        if (!used.samplers.contains(sampler) || canBind(sampler, used)) continue;
        // Unity's verdict is on record only for names with this word.
        const bool isSure = toLower(sampler).find(kSamplerWord) != std::string::npos;
        faults.report(isSure ? Severity::Rejection : Severity::Warning, where, "unknown-sampler",
                      "'{}' is an unrecognized sampler, since it does not match any texture that "
                      "affects the {} stage; name it after one that does, or after a filter and a "
                      "wrap mode, as in sampler_linear_repeat",
                      sampler, ir::nameOf(stage.entry.stage));
    }
    return faults;
}

/// Unrolling may show that such a read is never reached.
bool readsTexturesInCountedLoop(const ir::Function& function) {
    const auto readsTexture = [](const ir::Instruction& instruction) {
        return info(instruction.op).kind == ir::OpKind::Texture;
    };
    const ir::Regions regions(function);
    return std::ranges::any_of(regions.all(), [&](const ir::Region& loop) {
        const auto body =
            std::span(function.instructions).subspan(loop.begin, loop.end - loop.begin);
        return loop.isLoop && std::ranges::any_of(body, readsTexture) &&
               ir::tripCount(function, loop, kMostUnrolledRounds) > 0;
    });
}

}  // namespace

void checkSamplers(const LoweredStage& stage, ir::Program& code, Diagnostics& diagnostics) {
    ir::Function& function = code.function(stage.entry.stage);
    if (faultsOf(stage, code).all().empty()) return;
    // Optimising takes long, so it is done only to confirm a fault, and only as far as it matters.
    ir::toSsa(function);
    if (readsTexturesInCountedLoop(function)) ir::optimize(function);
    diagnostics.add(faultsOf(stage, code));
}

}  // namespace shadekiln::shaderlab
