#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "compiler/shaderlab/code_facts.h"
#include "compiler/shaderlab/linkage.h"
#include "compiler/shaderlab/once_cache.h"
#include "compiler/shaderlab/program.h"

namespace shadekiln::shaderlab {

class VariantCompiler;

struct StageReport {
    Diagnostics diagnostics;
    CodeFacts facts;
    /// What the fragment stage reads, or what another writes. None after errors.
    std::optional<Varyings> varyings;
    bool isStage = true;  ///< If not, it is about how two stages fit together.
};

/// Compiles the stages of one program's variants as far as it takes to find their faults. Variants
/// that agree on the macros that a stage asks about are preprocessed once, and those that come to
/// the same tokens are compiled once. Safe on several threads.
class VariantInspector {
public:
    VariantInspector(VariantCompiler& compiler, const preprocess::Preprocessor& preprocessor,
                     const Program& program, bool gammaSpace);

    /// A report for each stage, which lives as long as the inspector. Variants for which a stage is
    /// the same share it. None if the pass does not exist.
    std::vector<const StageReport*> inspect(const Keywords& keywords);

    /// Later reports may lack their facts. No `inspect` may be running.
    void omitFacts() { gathersFacts_ = false; }

    /// What the reports so far rest on besides the program's own file, and no earlier call has
    /// given.
    std::vector<preprocess::Inclusion> takeInclusions() { return includeLog_.take(); }
    const preprocess::Preprocessor& preprocessor() const { return preprocessor_; }

private:
    /// Identifies the outcome of preprocessing.
    using Digest = uint64_t;
    /// The value of each of `varying_`, which is empty if the macro is not defined.
    using Setting = std::vector<std::string>;

    /// A node of a decision tree. It branches on the value of a macro that the preprocessor looked
    /// up.
    struct Question {
        std::optional<size_t> macro;  ///< In `varying_`.
        std::map<std::string, std::unique_ptr<Question>> answers;
        std::optional<Digest> outcome;  ///< Set in a leaf.
    };
    /// The code of a variant, which differs between variants only for a surface shader.
    struct Text {
        std::vector<SourceRange> pieces;
        StageReport report;  ///< What all stages share. After errors there are no pieces.
        std::unique_ptr<Question> root = std::make_unique<Question>();
    };
    struct Unit;

    const Text& textOf(const Keywords& keywords);
    Setting settingOf(std::span<const preprocess::Define> macros) const;
    std::optional<Digest> recall(const Text& text, const Setting& setting);
    Unit preprocess(const Text& text, std::span<const preprocess::Define> macros);
    const StageReport& link(const StageReport& last, const StageReport& fragment);
    StageReport compile(Unit& unit, const Text& text, const hlsl::EntryPoint& entry,
                        int model) const;

    VariantCompiler& compiler_;
    preprocess::IncludeLog includeLog_;
    preprocess::Preprocessor preprocessor_;
    const Program& program_;
    bool gammaSpace_;
    bool gathersFacts_ = true;
    std::vector<hlsl::EntryPoint> entries_;
    std::vector<std::string> varying_;  ///< The macros that variants and stages differ in; sorted.
    OnceCache<Keywords, Text> texts_;
    std::mutex questionsMutex_;
    /// By outcome, place in `entries_` and shader model.
    OnceCache<std::tuple<Digest, size_t, int>, StageReport> reports_;
    OnceCache<std::pair<const StageReport*, const StageReport*>, StageReport> links_;
};

}  // namespace shadekiln::shaderlab
