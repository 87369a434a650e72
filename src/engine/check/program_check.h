#pragma once

#include <functional>
#include <memory>
#include <set>

#include "compiler/shaderlab/variant_inspector.h"
#include "engine/check/finding.h"
#include "engine/check/variant_plan.h"
#include "host/cache/cache.h"
#include "import/unity/files/build_settings.h"

namespace shadekiln::check {

struct ProgramJob {
    shaderlab::Compiler* compiler = nullptr;
    const shaderlab::Program* program = nullptr;
    bool gammaSpace = true;
    std::set<shaderlab::Keywords> materials;  ///< The keywords of each that uses the program.
    std::span<const std::string> excludedKeywords;
    import::unity::BuildSettings* build = nullptr;                   ///< Null outside a project.
    const std::vector<shaderlab::Keywords>* onlyVariants = nullptr;  ///< These two: see Options.
    std::function<bool()> isCancelled;
    const cache::Cache* cache = nullptr;  ///< Only for a job without those two.
};

/// Where a finding's diagnostic came from, so that it can be had again after the code has moved.
struct Witness {
    Choice variant;
    uint32_t place = 0;      ///< Among the diagnostics of all its stages.
    bool isExcused = false;  ///< No build has the variant.
};

struct ProgramResult {
    std::vector<Finding> findings;
    std::vector<Witness> witnesses;  ///< For each finding of a job that has a cache.
    shaderlab::CodeFacts facts;      ///< Of all stages and variants together.
    bool compiles = true;            ///< If not, the facts have gaps.
    size_t variants = 0;
    size_t stages = 0;  ///< The distinct ones.
    bool isPairsOnly = false;
    bool isFromCache = false;
    /// Copies of the generated code that facts from the cache point into.
    std::vector<std::shared_ptr<const SourceFile>> generated;
};

/// Compiles the variants of a pass on all threads. A pass of a built-in shader is compiled only for
/// its facts, in the variants that materials use.
ProgramResult checkProgram(const ProgramJob& job, size_t maxVariants);

}  // namespace shadekiln::check
