#include "device/cpu/shader.h"

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/ir/specialize.h"
#include "device/cpu/processor.h"

namespace shadekiln::cpu {
namespace {

/// A smaller program is compiled whole, which can start before its first draw is known.
constexpr size_t kLargeInstructionCount = 2000;
/// The last of so many shared versions is the whole program, which never has to be replaced.
constexpr int kMaxSharedVersions = 4;
constexpr size_t kMaxOwnVersions = 8;

uint32_t wordAt(const ir::Switches::Source& source, const device::Pass& pass,
                const device::Draw& draw) {
    if (!source.isTextureSize) return pass.uniformWords[draw.firstUniformWord + source.index];
    const device::TextureInfo& info =
        pass.bindings[draw.firstBinding + source.index].texture->info();
    return std::array{info.width, info.height, info.layers, info.levels}[source.axis];
}

}  // namespace

Shader::Shader(std::shared_ptr<const ir::Program> program, StageCompiler& compiler)
    : program_(std::move(program)),
      compiler_(compiler),
      switches_(*program_),
      sources_(switches_.sources().size()) {
    const size_t size =
        program_->vertex.instructions.size() + program_->fragment.instructions.size();
    if (size >= kLargeInstructionCount && !switches_.all().empty()) return;
    shared_ = {std::make_unique<ShaderVersion>(program_, compiler_),
               ir::Settings(switches_.all().size(), ir::Setting::Either), switches_.all().empty()};
}

/// Its versions are no part of what a shader is to the caller.
Shader& Shader::of(const device::Draw& draw) {
    return *const_cast<Shader*>(static_cast<const Shader*>(draw.shader));
}

void Shader::chooseVersions(const device::Pass& pass, std::vector<ShaderVersion*>& versions) {
    const FloatMode mode;
    versions.clear();
    for (const device::Draw& draw : pass.draws)
        versions.push_back(of(draw).findOwnVersion(pass, draw));
    for (size_t i = 0; i < versions.size(); ++i) {
        if (versions[i] == nullptr) versions[i] = of(pass.draws[i]).sharedVersion();
    }
}

ShaderVersion* Shader::findOwnVersion(const device::Pass& pass, const device::Draw& draw) {
    if (switches_.all().empty()) return shared_.code.get();
    if (readSources(pass, draw) || settings_.empty()) {
        settings_ = switches_.evaluate(sources_);
        const auto own = std::ranges::find_if(
            own_, [&](const Version& version) { return covers(version.needs, settings_); });
        chosen_ = own == own_.end() ? nullptr : own->code.get();
    }
    if (chosen_ == nullptr && deservesOwnVersion())
        chosen_ = own_.emplace_back(makeVersion(settings_)).code.get();
    if (chosen_ != nullptr) return chosen_;

    if (seen_.empty()) seen_ = settings_;
    widen(seen_, settings_);
    isSharedStale_ |= !shared_.code || !covers(shared_.needs, settings_);
    return nullptr;
}

bool Shader::readSources(const device::Pass& pass, const device::Draw& draw) {
    bool differs = false;
    for (size_t i = 0; i < sources_.size(); ++i) {
        const uint32_t word = wordAt(switches_.sources()[i], pass, draw);
        differs |= std::exchange(sources_[i], word) != word;
    }
    return differs;
}

/// The shared version has to run for about as long as it takes to compile each.
bool Shader::deservesOwnVersion() const {
    if (own_.size() == kMaxOwnVersions) return false;
    if (compiler_.firstTier() == Tier::Optimized) return true;
    return shared_.code && !shared_.isComplete &&
           shared_.code->work() >= (own_.size() + 1) * kHotVectors;
}

ShaderVersion* Shader::sharedVersion() {
    if (std::exchange(isSharedStale_, false)) {
        if (++sharedCount_ == kMaxSharedVersions) std::ranges::fill(seen_, ir::Setting::Either);
        shared_ = makeVersion(seen_);
    }
    return shared_.code.get();
}

Shader::Version Shader::makeVersion(const ir::Settings& settings) const {
    auto [program, needs, isComplete] = specialize(*program_, switches_, settings);
    auto code = std::make_unique<ShaderVersion>(
        std::make_shared<const ir::Program>(std::move(program)), compiler_);
    return {std::move(code), std::move(needs), isComplete};
}

}  // namespace shadekiln::cpu
