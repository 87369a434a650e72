#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "compiler/ir/switches.h"
#include "device/cpu/shader_version.h"
#include "device/pass.h"

namespace shadekiln::cpu {

/// A large shader lets its material switch features on and off, and most are off. So a program is
/// compiled in versions, each without the code that its draws switch off. At first all draws share
/// one version, which lacks what they all switch off. As that gets hot, they get versions of their
/// own. All versions give the same bits, and their number is bounded.
class Shader final : public device::Shader {
public:
    Shader(std::shared_ptr<const ir::Program> program, StageCompiler& compiler);

    /// The version for each draw of a pass. They are valid until the next call.
    static void chooseVersions(const device::Pass& pass, std::vector<ShaderVersion*>& versions);

private:
    struct Version {
        std::unique_ptr<ShaderVersion> code;
        ir::Settings needs;
        bool isComplete = false;
    };

    static Shader& of(const device::Draw& draw);

    /// Null if the draw is left to the shared version.
    ShaderVersion* findOwnVersion(const device::Pass& pass, const device::Draw& draw);
    /// Whether the switches' sources differ from those of the draw before.
    bool readSources(const device::Pass& pass, const device::Draw& draw);
    bool deservesOwnVersion() const;
    ShaderVersion* sharedVersion();
    Version makeVersion(const ir::Settings& settings) const;

    std::shared_ptr<const ir::Program> program_;
    StageCompiler& compiler_;
    ir::Switches switches_;

    std::vector<Version> own_;
    Version shared_;
    ir::Settings seen_;  ///< Covers all draws that were left to the shared version.
    bool isSharedStale_ = false;
    int sharedCount_ = 0;

    std::vector<uint32_t> sources_;  ///< These three are of the last draw.
    ir::Settings settings_;
    ShaderVersion* chosen_ = nullptr;
};

}  // namespace shadekiln::cpu
