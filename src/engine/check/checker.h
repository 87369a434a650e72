#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/shard.h"
#include "base/unity_version.h"
#include "compiler/shaderlab/compiler.h"
#include "engine/check/finding.h"
#include "host/host.h"
#include "scene/scene.h"

/// Finds what would make a shader pink in Unity, and the usual causes of a wrong picture.
namespace shadekiln::check {

class ScriptLiterals;

/// What a run reads from all over a project. A run that is given this fills it in, and takes what
/// an earlier one has left there.
struct ProjectKnowledge {
    std::shared_ptr<shaderlab::ShaderLists> shaders;
    std::shared_ptr<ScriptLiterals> literals;
};

struct Options {
    /// Shaders, materials and scenes. A folder stands for the shaders and materials within it.
    std::vector<Path> paths;
    std::optional<Path> project;  ///< By default, the one that each path lies in.
    std::vector<Path> includeFolders;
    std::optional<scene::ColorSpace> colorSpace;  ///< By default, the project's.
    shaderlab::Platform platform = shaderlab::Platform::D3d11;
    /// Of a pass that has more variants, only enough are compiled to cover all pairs of keywords.
    size_t maxVariants = 4096;
    std::vector<std::string> allowed;           ///< The codes of warnings to leave out.
    std::vector<Path> excludedPaths;            ///< Files and folders; see Exclusions.
    std::vector<std::string> excludedKeywords;  ///< No variant that has one of them is compiled.
    bool strict = false;                        ///< Warnings are errors.
    bool vr = false;  ///< Single-pass instanced stereo, whatever the project says.
    bool skipsScripts = false;
    Shard shard;
    std::optional<UnityVersion> unityVersion;  ///< By default, the project's.
    bool forcesBuiltInPipeline = false;
    Host host;
    ProjectKnowledge* knowledge = nullptr;

    /// For a first answer within a keystroke: only the default variant is compiled, and those that
    /// turn on each of these. No fault is traced to its fewest keywords, and some lints are
    /// skipped.
    std::optional<std::vector<shaderlab::Keywords>> onlyVariants;
    std::function<bool()> isCancelled;  ///< Once it is, the run ends soon, with a useless outcome.
};

struct Outcome {
    std::vector<Finding> findings;  ///< By file and line.
    size_t shaders = 0;
    size_t variants = 0;
    /// How many stages were compiled. Variants with the same code for a stage share it.
    size_t stages = 0;
    size_t pairsOnly = 0;     ///< The passes that have more than `maxVariants`.
    size_t compiled = 0;      ///< The passes whose results were not in the host's cache.
    std::set<Path> examined;  ///< The files of which no other shard or path could tell more.

    // From checkProject.
    std::vector<std::string> platforms;
    std::optional<size_t> known;  ///< With a baseline, how many findings it has taken out.
};

/// Called with the number of passes each time that one is done; from any thread, but one at a time.
using Progress = std::function<void(size_t)>;

/// The outcome is the same for any number of threads. The cache changes only `compiled`.
Outcome run(Options options, const Progress& progress = {});

}  // namespace shadekiln::check
