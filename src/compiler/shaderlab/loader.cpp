#include "compiler/shaderlab/loader.h"

#include <algorithm>
#include <utility>

#include "base/advice.h"
#include "base/text.h"
#include "compiler/shaderlab/newer_syntax.h"
#include "compiler/shaderlab/pass_builder.h"
#include "compiler/shaderlab/syntax/parser.h"
#include "compiler/shaderlab/version_range.h"

namespace shadekiln::shaderlab {
namespace {

constexpr size_t kMaxReferenceDepth = 32;
/// Each suggestion searches the names of all shaders, so their number is limited.
constexpr size_t kMaxSuggestions = 100;
/// A UsePass takes all the passes of a name, so a chain of them could double the count at each
/// step.
constexpr size_t kMaxPasses = 1024;
constexpr size_t kMaxPassesInShader = 4096;

Status checkPipeline(const SubShaderSyntax& syntax) {
    const auto tag = syntax.commands.tags.find("renderpipeline");
    if (tag == syntax.commands.tags.end() || tag->second.empty()) return {};
    return makeDiagnostic(
        Severity::Error, syntax.location, "unsupported",
        fmt::format("this SubShader is for {}, and only the Built-in Render Pipeline is supported",
                    tag->second));
}

std::vector<SourceRange> codeOf(const SubShaderSyntax& syntax) {
    std::vector<SourceRange> code;
    for (const PassSyntax& pass : syntax.passes) {
        if (pass.code) code.push_back(pass.code->range);
    }
    return code;
}

/// Those of the first SubShader that has any with the name.
std::vector<Pass> passesNamed(const Shader& shader, std::string_view name) {
    std::vector<Pass> passes;
    for (const SubShader& subShader : shader.subShaders) {
        std::ranges::copy_if(subShader.passes, std::back_inserter(passes),
                             [&](const Pass& pass) { return pass.name == name; });
        if (!passes.empty()) break;
    }
    return passes;
}

/// Also reports the error, if there are too many.
bool hasTooManyPasses(std::span<const SubShader> subShaders, Location where,
                      Diagnostics& diagnostics) {
    size_t count = 0;
    for (const SubShader& subShader : subShaders) count += subShader.passes.size();
    if (count <= kMaxPassesInShader) return false;
    diagnostics.error(where, "limit", "the shader has more than {} passes", kMaxPassesInShader);
    return true;
}

/// Warns of the SubShaders that were skipped although another is usable. Those that are merely
/// meant for other platforms get no warning.
void reportSkipped(std::vector<Diagnostic> reasons, Diagnostics& diagnostics) {
    for (Diagnostic& reason : reasons) {
        if (isAmong(reason.code.name(), "unsupported excluded-platform wrong-stage")) continue;
        reason.message += ", so this SubShader is not used";
        diagnostics.add(withSeverity(Severity::Warning, std::move(reason)));
    }
}

Advice suggestPass(const Shader& shader, Location where, std::string_view name) {
    std::vector<std::string_view> names;
    for (const SubShader& subShader : shader.subShaders) {
        for (const Pass& pass : subShader.passes) names.push_back(pass.name);
    }
    return suggestName(where, name, names);
}

}  // namespace

std::shared_ptr<const Shader> Loader::load(const SourceFile& file, Diagnostics& diagnostics) {
    const Loaded& loaded = loadOnce(file);
    diagnostics.add(loaded.diagnostics);
    return loaded.shader;
}

const Loader::Loaded& Loader::loadOnce(const SourceFile& file) {
    const auto [entry, isNew] = loaded_.try_emplace(&file);
    Loaded& loaded = entry->second;
    if (isNew) {
        open_.push_back(&loaded);
        build(file, *loaded.shader, loaded.diagnostics);
        open_.pop_back();
    }
    return loaded;
}

void Loader::build(const SourceFile& file, Shader& shader, Diagnostics& diagnostics) {
    ShaderSyntax syntax = parseShader(file, diagnostics);
    shader.name = syntax.name.name;
    shader.location = syntax.name.location;
    shader.sources = sources_;
    shader.properties = std::move(syntax.properties);
    if (file.origin == SourceFile::Origin::User && !shader.name.empty()) {
        userFiles_[shader.name] = &file;
    }
    if (diagnostics.hasErrors()) return;
    if (file.origin == SourceFile::Origin::User)
        checkAge(syntax, shader.properties, target_.unity, diagnostics);

    std::vector<Diagnostic> reasonsToSkip;
    for (const SubShaderSyntax& written : syntax.subShaders) {
        if (Result<SubShader> subShader = buildSubShader(written, shader, diagnostics)) {
            shader.subShaders.push_back(std::move(*subShader));
        } else {
            reasonsToSkip.push_back(subShader.error());
        }
        if (hasTooManyPasses(shader.subShaders, written.location, diagnostics)) break;
    }
    if (diagnostics.hasErrors()) {
        shader.subShaders.clear();
        return;
    }
    if (!shader.subShaders.empty()) reportSkipped(std::exchange(reasonsToSkip, {}), diagnostics);

    if (const auto fallback =
            syntax.fallback ? follow(*syntax.fallback, Severity::Warning, diagnostics) : nullptr) {
        std::ranges::copy(fallback->subShaders, std::back_inserter(shader.subShaders));
        if (hasTooManyPasses(shader.subShaders, syntax.fallback->location, diagnostics)) {
            shader.subShaders.clear();
            return;
        }
    }
    for (Diagnostic& reason : reasonsToSkip) {
        if (!shader.subShaders.empty()) {
            reason.severity = Severity::Warning;
            reason.message += ", so the Fallback is drawn";
        }
        diagnostics.add(std::move(reason));
    }
    if (shader.subShaders.empty() && !diagnostics.hasErrors()) {
        diagnostics.error(shader.location, "no-subshader", "the shader has no SubShader");
    }
}

/// An error in the result says why the SubShader cannot run here.
Result<SubShader> Loader::buildSubShader(const SubShaderSyntax& syntax, const Shader& shader,
                                         Diagnostics& diagnostics) {
    if (const Status status = checkPipeline(syntax); !status) return status.error();
    if (const Status status = checkPackages(syntax.commands, syntax.location); !status) {
        return status.error();
    }
    SubShader subShader{syntax.commands.tags, syntax.commands.lod, syntax.commands.queue};
    const PassBuilder builder{sources_, preprocessor_, open_.back()->shader,
                              syntax,   target_,       diagnostics};
    preprocessor_.prepare(codeOf(syntax));
    for (const PassSyntax& written : syntax.passes) {
        if (!checkPackages(written.commands, written.location)) continue;
        Result<std::vector<Pass>> passes = written.kind == PassSyntax::Kind::Use
                                               ? usePassIfThere(written.target, shader, diagnostics)
                                               : builder.build(written);
        if (!passes) return passes.error();
        std::ranges::move(*passes, std::back_inserter(subShader.passes));
        if (subShader.passes.size() > kMaxPasses) {
            diagnostics.error(written.location, "limit", "the SubShader has more than {} passes",
                              kMaxPasses);
            return SubShader{};
        }
    }
    return subShader;
}

Status Loader::checkPackages(const Commands& commands, Location where) {
    constexpr std::string_view kOfUnity = "unity=";
    const auto lacks = [&](std::string_view what) {
        return makeDiagnostic(Severity::Error, where, "unsupported",
                              fmt::format("this SubShader needs {}", what));
    };
    for (const auto& [package, versions] : commands.requiredPackages) {
        const bool isUnity = package == "unity";
        if (!isUnity && !catalog_.hasPackage(package)) return lacks("the package " + package);
        if (!isUnity && !versions.starts_with(kOfUnity)) continue;
        const std::string ranges = versions.substr(isUnity ? 0 : kOfUnity.size());
        if (!ranges.empty() && !isWithin(target_.unity, ranges).value_or(true))
            return lacks(fmt::format("Unity {}, not {}", ranges, toString(target_.unity)));
    }
    return {};
}

/// Once a SubShader is usable, a later one whose passes are missing is only left out.
Result<std::vector<Pass>> Loader::usePassIfThere(const Reference& target, const Shader& user,
                                                 Diagnostics& diagnostics) {
    Diagnostics found;
    std::vector<Pass> passes = usePass(target, user, found);
    for (const Diagnostic& fault : found.all()) {
        const bool isMissing = fault.code == "unknown-shader" || fault.code == "unknown-pass";
        if (isMissing && passes.empty() && !user.subShaders.empty()) return fault;
    }
    diagnostics.add(found);
    return passes;
}

std::vector<Pass> Loader::usePass(const Reference& target, const Shader& user,
                                  Diagnostics& diagnostics) {
    const size_t slash = target.name.rfind('/');
    if (slash == std::string::npos) {
        diagnostics.error(target.location, "syntax",
                          "UsePass takes a shader's name, a slash and a pass's name");
        return {};
    }
    const Reference shaderName{target.name.substr(0, slash), target.location};
    // A shader may use the passes of its own earlier SubShaders.
    const Shader* shader = shaderName.name == user.name
                               ? &user
                               : follow(shaderName, Severity::Error, diagnostics).get();
    if (!shader || (shader != &user && shader->subShaders.empty())) return {};  // Reported already.

    const std::string passName = toUpper(target.name.substr(slash + 1));
    std::vector<Pass> passes = passesNamed(*shader, passName);
    if (passes.empty()) {
        diagnostics.add(makeDiagnostic(
            Severity::Error, target.location, "unknown-pass",
            fmt::format("the shader '{}' has no pass named {}", shaderName.name, passName),
            suggestPass(*shader, target.location, target.name.substr(slash + 1))));
    }
    return passes;
}

std::shared_ptr<const Shader> Loader::follow(const Reference& shader, Severity severity,
                                             Diagnostics& diagnostics) {
    const auto& [name, where] = shader;
    const SourceFile* file = findFile(name, where.file);
    if (!file) {
        const std::vector<std::string> known =
            ++unknownNameCount_ <= kMaxSuggestions ? names(where.file) : std::vector<std::string>();
        const std::vector<std::string_view> candidates(known.begin(), known.end());
        diagnostics.add(makeDiagnostic(severity, where, "unknown-shader",
                                       fmt::format("there is no shader named '{}'", name),
                                       suggestName(where, name, candidates)));
        catalog_.reportUnreadable(where.file, diagnostics);
        return nullptr;
    }
    if (const auto found = loaded_.find(file);
        found != loaded_.end() && std::ranges::count(open_, &found->second) > 0) {
        diagnostics.report(severity, where, "shader-cycle",
                           "the shader '{}' leads back to this one, so it cannot be used here",
                           name);
        return nullptr;
    }
    // The end of a chain may have been loaded earlier, so the open shaders are not all of it.
    if (open_.size() < kMaxReferenceDepth) {
        const Loaded& target = loadOnce(*file);
        if (target.depth < kMaxReferenceDepth) {
            open_.back()->depth = std::max(open_.back()->depth, target.depth + 1);
            diagnostics.add(target.diagnostics);
            return target.shader;
        }
    }
    diagnostics.error(where, "limit", "Fallback and UsePass lead through more than {} shaders",
                      kMaxReferenceDepth);
    return nullptr;
}

const SourceFile* Loader::findFile(std::string_view name, const SourceFile* asker) {
    if (asker && asker->origin == SourceFile::Origin::Library) return catalog_.findBuiltIn(name);
    const auto found = userFiles_.find(name);
    return found != userFiles_.end() ? found->second : catalog_.find(name, asker);
}

std::vector<std::string> Loader::names(const SourceFile* asker) {
    std::vector<std::string> names = catalog_.names(asker);
    for (const auto& [name, file] : userFiles_) names.push_back(name);
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

}  // namespace shadekiln::shaderlab
